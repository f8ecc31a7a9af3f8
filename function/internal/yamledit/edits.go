package yamledit

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Edits is what is wanted of one node: a new value, its removal, or changes below it. The zero Edits changes nothing.
// The indexes in a path are those of the tree before any edit.
type Edits struct {
	step yamlnode.Step

	value *yaml.Node
	// gradual is set if the old value should become the new one with as few changes as possible.
	gradual               bool
	remove, removeIfEmpty bool
	// items holds new items for a list.
	items []*yaml.Node

	// below is in the order of first mention. Only a long one is worth an index.
	below []*Edits
	index map[yamlnode.Step]*Edits
	// held is set, while one map is being planned, if that map has the step as a key of its own.
	held bool
}

// At returns the edits for a path below the node. Maps that the tree lacks on the way are created.
func (e *Edits) At(path ...yamlnode.Step) *Edits {
	for _, step := range path {
		next := e.find(step)
		if next == nil {
			next = &Edits{step: step}
			e.below = append(e.below, next)
		}
		e = next
	}
	return e
}

// Key is At for one key of a map.
func (e *Edits) Key(key string) *Edits { return e.At(yamlnode.Step{Key: key}) }

// Item is At for one item of a list.
func (e *Edits) Item(index int) *Edits { return e.At(yamlnode.Step{Index: index, InList: true}) }

// Set writes a new value in place of the node. A string of several lines that has yaml.LiteralStyle becomes a | block
// wherever one can stand.
func (e *Edits) Set(value *yaml.Node) { e.value, e.gradual = value, false }

// Update is Set, but leaves those parts of the old value as they are that the new one has too.
func (e *Edits) Update(value *yaml.Node) { e.value, e.gradual = value, true }

// Remove takes the node out of its map or list. Set and Update win over it.
func (e *Edits) Remove() { e.remove = true }

// RemoveIfEmpty takes a map or list out if the edits below it leave it empty.
func (e *Edits) RemoveIfEmpty() { e.removeIfEmpty = true }

// Append adds items to the end of a list, which is created if need be.
func (e *Edits) Append(items ...*yaml.Node) { e.items = append(e.items, items...) }

// find returns the edits for one step below, or nil.
func (e *Edits) find(step yamlnode.Step) *Edits {
	const short = 8
	if len(e.below) <= short {
		for _, next := range e.below {
			if next.step == step {
				return next
			}
		}
		return nil
	}
	if e.index == nil {
		e.index = map[yamlnode.Step]*Edits{}
	}
	for _, next := range e.below[len(e.index):] {
		e.index[next.step] = next
	}
	return e.index[step]
}

// difference returns the edits, one level deep, that turn one value into another.
func difference(old, fresh *yaml.Node) *Edits {
	e := &Edits{}
	update := func(step yamlnode.Step, old, fresh *yaml.Node) {
		if len(fresh.Content) > 0 || !yamlnode.Equal(old, fresh) || yamlnode.IsString(old) != yamlnode.IsString(fresh) {
			e.At(step).Update(fresh)
		}
	}
	switch {
	case len(fresh.Content) == 0 || old == nil || yamlnode.Resolve(old).Kind != fresh.Kind:
		e.Set(fresh)
	case yamlnode.IsMap(fresh):
		for key := range yamlnode.Entries(old) {
			if yamlnode.Get(fresh, key.Value) == nil {
				e.Key(key.Value).Remove()
			}
		}
		for key, value := range yamlnode.Entries(fresh) {
			update(yamlnode.Step{Key: key.Value}, yamlnode.Get(old, key.Value), value)
		}
	default:
		items := yamlnode.Items(old)
		for i, item := range items {
			if i < len(fresh.Content) {
				update(yamlnode.Step{Index: i, InList: true}, item, fresh.Content[i])
			} else {
				e.Item(i).Remove()
			}
		}
		e.Append(fresh.Content[min(len(items), len(fresh.Content)):]...)
	}
	return e
}
