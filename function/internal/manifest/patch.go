package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Patch is every change to make to an input.
type Patch struct {
	Edits []Edit
	// Drop lists resources to take out, and Add new ones to put at the end.
	Drop []*Object
	Add  []*yaml.Node
}

// Edit changes one map of strings. The map and its parents are created if need be, and a map that is emptied goes.
type Edit struct {
	Object *Object
	Path   yamlnode.Path
	Set    []Entry
	Remove []string
}

// Entry is a key with its value.
type Entry struct{ Key, Value string }

// wish is what is wanted of one node: a new value, its removal, or changes below it.
type wish struct {
	value  *yaml.Node
	remove bool

	// below is in the order of first mention. Only a long one is worth an index.
	step  yamlnode.Step
	below []*wish
	index map[yamlnode.Step]*wish
	// held marks a step that the tree has, in planning, or that it must keep, in pruning.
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

// share is the part of a patch that falls in one piece.
type share struct {
	piece *piece
	edits []Edit
	// more holds wishes that are not edits of a map.
	more wish
}

// shares sorts a patch by piece, in the order of first mention.
type shares struct {
	list    []*share
	byPiece map[*piece]*share
}

func (s *shares) of(p *piece) *share {
	if s.byPiece[p] == nil {
		s.byPiece[p] = &share{piece: p}
		s.list = append(s.list, s.byPiece[p])
	}
	return s.byPiece[p]
}

// divide sorts the patch's edits and drops by piece. It returns apart the dropped resources that are whole pieces.
func (patch Patch) divide() (s *shares, whole []*piece) {
	s = &shares{byPiece: make(map[*piece]*share, len(patch.Edits))}
	for _, edit := range patch.Edits {
		part := s.of(edit.Object.piece)
		part.edits = append(part.edits, edit)
	}
	for _, o := range patch.Drop {
		if o.alone {
			whole = append(whole, o.piece)
		} else {
			s.of(o.piece).more.at(o.base...).remove = true
		}
	}
	return s, whole
}

// plan works out what the share does to its piece's tree.
func (s *share) plan() plan {
	for _, edit := range s.edits {
		target := s.more.at(edit.Object.base...).at(edit.Path...)
		target.transient = true
		for _, key := range edit.Remove {
			target.at(yamlnode.Step{Key: key}).remove = true
		}
		for _, entry := range edit.Set {
			target.at(yamlnode.Step{Key: entry.Key}).value = yamlnode.String(entry.Value)
		}
	}
	p := plan{}
	p.revise(s.piece.tree, &s.more)
	s.more = wish{}
	if s.piece.aliased {
		p.detachAliases(s.piece.tree)
	}
	return p
}
