package manifest

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/parallel"
)

// sortedPatch is a patch, sorted by what it takes to carry out each part.
type sortedPatch struct {
	// ready holds the splices that are planned already.
	ready map[*File][]yamledit.Splice
	// dropped holds the dropped resources that are whole segments.
	dropped []*segment
	// added holds the new items of lists that were cut.
	added map[*segment][]*yaml.Node

	// shared holds the edits that are still to be planned, in the order of first mention.
	shared   []*segmentEdits
	byParsed map[*parsed]*segmentEdits
}

func (patch Patch) sorted() *sortedPatch {
	s := &sortedPatch{ready: map[*File][]yamledit.Splice{}, added: map[*segment][]*yaml.Node{}, byParsed: map[*parsed]*segmentEdits{}}
	counts := map[*File]int{}
	for _, planned := range patch.Edits {
		counts[planned.file] += len(planned.splices)
	}
	for file, count := range counts {
		s.ready[file] = slices.Grow(s.ready[file], count)
	}
	for _, planned := range patch.Edits {
		if later := planned.later; later != nil {
			s.editsOf(later.tree).add(later.tree, later.edits)
		} else {
			s.ready[planned.file] = append(s.ready[planned.file], planned.splices...)
		}
	}
	for _, o := range patch.Drop {
		if o.tree != nil && o.tree.shared {
			s.editsOf(o.tree).edits.At(o.tree.base...).Remove()
		} else {
			s.dropped = append(s.dropped, o.segment)
		}
	}
	return s
}

// editsOf returns the edits for the segment that holds a tree.
func (s *sortedPatch) editsOf(t *Tree) *segmentEdits {
	if s.byParsed[t.parsed] == nil {
		s.byParsed[t.parsed] = &segmentEdits{parsed: t.parsed}
		s.shared = append(s.shared, s.byParsed[t.parsed])
	}
	return s.byParsed[t.parsed]
}

// splices returns all that the patch does to each file.
func (s *sortedPatch) splices() map[*File][]yamledit.Splice {
	all := s.ready
	for i, splices := range parallel.Map(s.shared, (*segmentEdits).splices) {
		file := s.shared[i].parsed.segment.file
		all[file] = append(all[file], splices...)
	}
	dropped := map[*segment]bool{}
	for _, gone := range s.dropped {
		dropped[gone] = true
		if gone.list == nil {
			all[gone.file] = append(all[gone.file], yamledit.Splice{Span: gone.withMarker()})
		} else if s.added[gone.list] == nil {
			// This brings the list into the loop below.
			s.added[gone.list] = nil
		}
	}
	for list, added := range s.added {
		all[list.file] = append(all[list.file], list.spliceItems(dropped, added)...)
	}
	return all
}

// withMarker is a document's span with the bare marker line before it.
func (s *segment) withMarker() yamlscan.Span {
	source := &s.file.source
	marker := yamlscan.DocumentMarker + source.EOL
	if start := s.Start - len(marker); start >= 0 && source.Text[start:s.Start] == marker && source.StartsLine(start) {
		return yamlscan.Span{Start: start, End: s.End}
	}
	return s.Span
}

// spliceItems drops and adds items of a list that was cut.
func (s *segment) spliceItems(dropped map[*segment]bool, added []*yaml.Node) []yamledit.Splice {
	list := yamledit.CutList{Source: s.file.source.With(s.file.source.Text[:s.End]), Form: s.items[0].form}
	for _, item := range s.items {
		list.Items = append(list.Items, item.Span)
	}
	return list.Splices(func(i int) bool { return dropped[s.items[i]] }, added)
}
