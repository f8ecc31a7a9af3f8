// Package meta holds labels and annotations as plain values, apart from the YAML they came in.
package meta

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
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
type Set [len(Maps)]Entries

// Get returns a key's value and whether it is there.
func (s Set) Get(key Key) (string, bool) { return s[key.Map].Lookup(key.Name) }

// Has reports whether a key is there.
func (s Set) Has(key Key) bool { return s[key.Map].Has(key.Name) }

// All yields each key with its value, in the order of [Key.Compare].
func (s Set) All() iter.Seq2[Key, string] {
	return func(yield func(Key, string) bool) {
		for _, m := range Maps {
			for _, entry := range s[m] {
				if !yield(Key{m, entry.Name}, entry.Value) {
					return
				}
			}
		}
	}
}

// Equal reports whether two sets have the same keys and values.
func (s Set) Equal(other Set) bool {
	return slices.Equal(s[Labels], other[Labels]) && slices.Equal(s[Annotations], other[Annotations])
}
