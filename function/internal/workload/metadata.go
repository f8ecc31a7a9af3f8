package workload

import (
	"strconv"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Flaw is a way in which a key is not simply there with a string for its value.
type Flaw int

const (
	// Unquoted is a number or a boolean.
	Unquoted Flaw = iota + 1
	// UnquotedKey is a key such as on or 010, which kubectl reads as a boolean or a number and spells otherwise.
	UnquotedKey
	// Null is no value.
	Null
	// Nested is a map or a list.
	Nested
	// Overridable is a value in podmeta's post-renderer that a later post-renderer could undo.
	Overridable
	// Removed is a key that podmeta's post-renderer takes off the pods. It is not in the Set.
	Removed
)

// IsOfValue reports whether there is a flaw, and it is in the value.
func (f Flaw) IsOfValue() bool { return f != 0 && f != UnquotedKey }

// Metadata is labels and annotations as they arrived: each value as it was typed, and those that are not strings.
type Metadata struct {
	meta.Set
	Flaws map[meta.Key]Flaw
}

// read fills one of the maps.
func (d *Metadata) read(m meta.Map, n *yaml.Node) {
	if !yamlnode.IsMap(n) {
		return
	}
	values := make([]meta.Entry, 0, len(yamlnode.Resolve(n).Content)/2)
	for key, value := range yamlnode.Entries(n) {
		values = append(values, meta.Entry{Name: key.Value, Value: yamlnode.Text(value)})
		switch name := (meta.Key{Map: m, Name: key.Value}); {
		case yamlnode.IsString(value) && isRespelt(key):
			d.Mark(name, UnquotedKey)
		case yamlnode.IsString(value):
		case yamlnode.IsNull(value):
			d.Mark(name, Null)
		case yamlnode.IsScalar(value):
			d.Mark(name, Unquoted)
		default:
			d.Mark(name, Nested)
		}
	}
	d.Set[m] = meta.Sort(values)
}

func isRespelt(key *yaml.Node) bool {
	if yamlnode.IsString(key) || !yamlnode.IsScalar(key) || key.Value == "true" || key.Value == "false" {
		return false
	}
	// A text that does not parse differs from 0.
	integer, _ := strconv.Atoi(key.Value)
	fraction, _ := strconv.ParseFloat(key.Value, 64)
	return strconv.Itoa(integer) != key.Value && strconv.FormatFloat(fraction, 'g', -1, 32) != key.Value
}

// Mark notes a key's flaw.
func (d *Metadata) Mark(key meta.Key, flaw Flaw) {
	if d.Flaws == nil {
		d.Flaws = map[meta.Key]Flaw{}
	}
	d.Flaws[key] = flaw
}
