// Package meta holds labels and annotations as plain values, apart from the YAML they came in.
package meta

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
)

// Map is one of the two maps of an object's metadata.
type Map int

// The two maps.
const (
	Labels Map = iota
	Annotations
)

// Maps lists both maps, for ranging over.
var Maps = [...]Map{Labels, Annotations}

// String is the map's field name.
func (m Map) String() string { return [...]string{"labels", "annotations"}[m] }

// Noun is what one of the map's entries is called.
func (m Map) Noun() string { return [...]string{"label", "annotation"}[m] }

// Key names one label or annotation.
type Key struct {
	Map  Map
	Name string
}

// String is the key as messages name it.
func (k Key) String() string { return fmt.Sprintf("%s %q", k.Map.Noun(), k.Name) }

// Compare puts labels before annotations, each by name.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Map, other.Map), strings.Compare(k.Name, other.Name))
}

// Set is an object's labels and annotations, indexed by Map. Either may be nil.
type Set [len(Maps)]map[string]string

// Get returns a key's value and whether it is there.
func (s Set) Get(key Key) (string, bool) {
	value, ok := s[key.Map][key.Name]
	return value, ok
}

// Has reports whether a key is there.
func (s Set) Has(key Key) bool {
	_, ok := s.Get(key)
	return ok
}

// Equal reports whether two sets have the same keys and values.
func (s Set) Equal(other Set) bool {
	return maps.Equal(s[Labels], other[Labels]) && maps.Equal(s[Annotations], other[Annotations])
}
