package fieldpath

import (
	"cmp"
	"fmt"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Repeat is a later occurrence of a key in one map. kubectl takes the last value, and most other tools refuse the file.
type Repeat struct {
	Err *ShapeError
	// Differs is set if the values are not the same, so that what was meant cannot be told.
	Differs bool
}

// Repeats lists the keys that the site's map holds more than once.
func (s Site) Repeats() []Repeat {
	var repeats []Repeat
	for _, repeat := range yamlnode.Repeats(s.Node) {
		key, values := yamlnode.Resolve(repeat.Key).Value, "the same value"
		if repeat.Differs {
			values = "different values"
		}
		reason := fmt.Sprintf("%s has the key %q twice, with %s; keep one", cmp.Or(s.Path.String(), "the resource"), key, values)
		err := &ShapeError{Path: s.Path.Key(key), Reason: reason, Line: repeat.Key.Line, Column: repeat.Key.Column, Repeated: true}
		repeats = append(repeats, Repeat{err, repeat.Differs})
	}
	return repeats
}

// checkKeys returns the site with an error if its map holds a key with two values.
func (s Site) checkKeys() Site {
	for _, repeat := range s.Repeats() {
		if repeat.Differs {
			return Site{Path: repeat.Err.Path, Err: repeat.Err}
		}
		s.Duplicate = cmp.Or(s.Duplicate, repeat.Err)
	}
	return s
}

// Unambiguous returns the site with an error if any map in it, at any depth, holds a key with two values.
func (s Site) Unambiguous() Site {
	if s = s.checkKeys(); s.Node == nil {
		return s
	}
	for i, item := range yamlnode.Items(s.Node) {
		if err := below(item, s.Path, yamlnode.Step{Index: i, InList: true}); err != nil {
			return Site{Path: err.Path, Err: err}
		}
	}
	for key, value := range yamlnode.Entries(s.Node) {
		if err := below(value, s.Path, yamlnode.Step{Key: key.Value}); err != nil {
			return Site{Path: err.Path, Err: err}
		}
	}
	return s
}

func below(n *yaml.Node, path yamlnode.Path, step yamlnode.Step) *ShapeError {
	if yamlnode.IsScalar(n) {
		return nil
	}
	return Site{Node: n, Path: append(slices.Clip(path), step)}.Unambiguous().Err
}
