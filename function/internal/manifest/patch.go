package manifest

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Patch is every change to make to an input.
type Patch struct {
	Edits []PlannedEdits
	// Drop lists resources to take out, and Add new ones to put at the end.
	Drop []*Object
	Add  []*yaml.Node
}

// Edit changes one map of strings, or one list. That and its parents are created if need be, and it goes if it is emptied.
type Edit struct {
	Path yamlnode.Path

	Set    []meta.Entry
	Remove []string

	// DropItems holds indexes in the list as it arrived, and AddItems go to its end. If the last item is dropped, the
	// first new one takes its place, and only their differences are written.
	DropItems []int
	AddItems  []*yaml.Node
}

// PlannedEdits is the edits to one object, in a form that no longer needs its Tree.
type PlannedEdits struct {
	file    *File
	splices []yamledit.Splice
	// Objects that share a segment are planned together, when the patch is written.
	later *sharedEdits
}

type sharedEdits struct {
	tree  *Tree
	edits []Edit
}

// Plan works out what edits do to the object's text. The tree must have been parsed with their paths in its mask.
func (t *Tree) Plan(edits ...Edit) PlannedEdits {
	if t.shared {
		return PlannedEdits{later: &sharedEdits{t, edits}}
	}
	all := segmentEdits{parsed: t.parsed}
	all.add(t, edits)
	return PlannedEdits{file: t.parsed.segment.file, splices: all.splices()}
}

// editor writes manifests the way their authors do.
var editor = yamledit.Editor{
	// A host may have added its own keys to a shared value, and they must not spread.
	Omit: meta.IsHostMark,
	Precedes: func(added, existing string, last bool) bool {
		// Text after a ResourceList's last key would have to follow its items, which are in other segments.
		return added == "metadata" && existing == "spec" || added == resultsKey && existing == itemsKey && last
	},
}

// segmentEdits is the part of a patch that falls in one parsed segment.
type segmentEdits struct {
	parsed *parsed
	edits  yamledit.Edits
}

func (s *segmentEdits) add(t *Tree, edits []Edit) {
	for _, edit := range edits {
		target := s.edits.At(t.base...).At(edit.Path...)
		target.RemoveIfEmpty()
		for _, key := range edit.Remove {
			target.Key(key).Remove()
		}
		for _, entry := range edit.Set {
			target.Key(entry.Name).Set(yamlnode.String(entry.Value))
		}
		for _, i := range edit.DropItems {
			target.Item(i).Remove()
		}
		added := edit.AddItems
		if len(added) > 0 {
			if last := len(yamlnode.Items(edit.Path.In(t.Root))) - 1; slices.Contains(edit.DropItems, last) {
				target.Item(last).Update(added[0])
				added = added[1:]
			}
		}
		target.Append(added...)
	}
}

// splices returns what the edits do to the file's text.
func (s *segmentEdits) splices() []yamledit.Splice {
	splices := editor.Splices(&s.parsed.Parsed, &s.edits)
	for i := range splices {
		splices[i].Span = s.parsed.segment.inFile(splices[i].Span)
	}
	return splices
}
