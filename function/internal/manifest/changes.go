package manifest

import (
	"cmp"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/parallel"
)

// revisions holds the splices for each file.
type revisions map[*File][]splice

// spliceAll turns shares and dropped pieces into splices. New items go to the end of list, if it is given.
func spliceAll(s *shares, list *piece, add []*yaml.Node) revisions {
	all := s.ready
	for i, splices := range parallel.Map(s.list, (*share).splices) {
		f := s.list[i].piece.file
		all[f] = append(all[f], splices...)
	}

	dropped, lists := map[*piece]bool{}, map[*piece][]*yaml.Node{}
	for _, p := range s.whole {
		dropped[p] = true
		if p.list != nil {
			lists[p.list] = nil
		} else {
			all[p.file] = append(all[p.file], splice{span: p.withMarker()})
		}
	}
	if list != nil {
		lists[list] = add
	}
	for p, items := range lists {
		all[p.file] = append(all[p.file], p.itemLayout(dropped).rewrite(items)...)
	}
	return all
}

// withMarker is a document's span with the bare marker line before it.
func (p *piece) withMarker() span {
	marker := documentMarker + p.file.eol
	if start := p.start - len(marker); start >= 0 && p.file.text[start:p.start] == marker && p.file.startsLine(start) {
		return span{start, p.end}
	}
	return p.span
}

// Change replaces the bytes of a file from Start to End.
type Change struct {
	Start, End int
	New        string
}

// changes puts splices in order, so that none overlaps another.
func (f *File) changes(splices []splice) []Change {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	changes := make([]Change, len(splices))
	offset, last := 0, "" // last is the latest text of the result
	for i, s := range splices {
		// Text that is added inside dropped text lands where that was.
		change := Change{max(offset, s.start), max(offset, s.end), s.text}
		if last = cmp.Or(f.text[offset:change.Start], last); s.lines && !endsLine(last) {
			change.New = f.eol + change.New
		}
		changes[i], offset, last = change, change.End, cmp.Or(change.New, last)
	}
	return changes
}
