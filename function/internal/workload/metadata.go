package workload

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Flaw is a way in which a value is not a string.
type Flaw int

// The flaws. A sound value has none.
const (
	Unquoted Flaw = iota + 1
	Null
)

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
	values := make(map[string]string, len(yamlnode.Resolve(n).Content)/2)
	for key, value := range yamlnode.Entries(n) {
		values[key.Value] = yamlnode.Text(value)
		if yamlnode.IsString(value) {
			continue
		}
		if d.Flaws == nil {
			d.Flaws = map[meta.Key]Flaw{}
		}
		flaw := Unquoted
		if yamlnode.IsNull(value) {
			flaw = Null
		}
		d.Flaws[meta.Key{Map: m, Name: key.Value}] = flaw
	}
	d.Set[m] = values
}
