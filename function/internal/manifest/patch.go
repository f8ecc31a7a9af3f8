package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Patch is every change to make to an input.
type Patch struct {
	Edits []PlannedEdits
	// Drop lists resources to take out, and Add new ones to put at the end.
	Drop []*Object
	Add  []*yaml.Node
}

// Edit changes one map of strings. The map and its parents are created if need be, and a map that is emptied goes.
type Edit struct {
	Path   yamlnode.Path
	Set    []Entry
	Remove []string
}

// Entry is a key with its value.
type Entry struct{ Key, Value string }

// PlannedEdits is the edits to one object, in a form that no longer needs its Tree.
type PlannedEdits struct {
	file    *File
	splices []splice

	// Objects that share a piece are planned together, when the patch is written.
	tree  *Tree
	edits []Edit
}

// Plan works out what edits do to the object's text. The tree must have been parsed with their paths in its mask.
func (t *Tree) Plan(edits ...Edit) PlannedEdits {
	if t.shared {
		return PlannedEdits{tree: t, edits: edits}
	}
	s := share{parsed: t.parsed}
	s.add(t.base, edits)
	return PlannedEdits{file: t.parsed.piece.file, splices: s.splices()}
}

// wish is what is wanted of one node: a new value, its removal, or changes below it.
type wish struct {
	value  *yaml.Node
	remove bool

	// below is in the order of first mention. Only a long one is worth an index.
	step  yamlnode.Step
	below []*wish
	index map[yamlnode.Step]*wish
	// held marks a step that the tree has.
	held bool
	// transient marks a map that goes when it is emptied.
	transient bool
	// add holds new items for a list.
	add []*yaml.Node
}

// find returns the wish for one step below w, or nil.
func (w *wish) find(step yamlnode.Step) *wish {
	const short = 8
	if len(w.below) <= short {
		for _, next := range w.below {
			if next.step == step {
				return next
			}
		}
		return nil
	}
	if w.index == nil {
		w.index = map[yamlnode.Step]*wish{}
	}
	for _, next := range w.below[len(w.index):] {
		w.index[next.step] = next
	}
	return w.index[step]
}

// at returns the wish for a path below w, which it adds if need be.
func (w *wish) at(path ...yamlnode.Step) *wish {
	for _, step := range path {
		next := w.find(step)
		if next == nil {
			next = &wish{step: step}
			w.below = append(w.below, next)
		}
		w = next
	}
	return w
}

// share is the part of a patch that falls in one parsed piece.
type share struct {
	*parsed
	wanted wish
}

func (s *share) add(base yamlnode.Path, edits []Edit) {
	for _, edit := range edits {
		target := s.wanted.at(base...).at(edit.Path...)
		target.transient = true
		for _, key := range edit.Remove {
			target.at(yamlnode.Step{Key: key}).remove = true
		}
		for _, entry := range edit.Set {
			target.at(yamlnode.Step{Key: entry.Key}).value = yamlnode.String(entry.Value)
		}
	}
}

// shares is a patch, sorted by what it takes to carry out each part.
type shares struct {
	ready revisions
	// whole holds the dropped resources that are whole pieces.
	whole []*piece

	list     []*share
	byParsed map[*parsed]*share
}

func (s *shares) of(p *parsed) *share {
	if s.byParsed[p] == nil {
		s.byParsed[p] = &share{parsed: p}
		s.list = append(s.list, s.byParsed[p])
	}
	return s.byParsed[p]
}

func (patch Patch) divide() *shares {
	s := &shares{ready: revisions{}, byParsed: map[*parsed]*share{}}
	for _, planned := range patch.Edits {
		if planned.tree != nil {
			s.of(planned.tree.parsed).add(planned.tree.base, planned.edits)
		} else {
			s.ready[planned.file] = append(s.ready[planned.file], planned.splices...)
		}
	}
	for _, o := range patch.Drop {
		if o.tree != nil && o.tree.shared {
			s.of(o.tree.parsed).wanted.at(o.tree.base...).remove = true
		} else {
			s.whole = append(s.whole, o.piece)
		}
	}
	return s
}

// plan works out what the share does to its piece's tree.
func (s *share) plan() plan {
	p := plan{}
	p.revise(s.node, &s.wanted)
	if s.aliased {
		p.detachAliases(s.node)
	}
	return p
}
