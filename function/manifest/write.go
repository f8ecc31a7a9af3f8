package manifest

import (
	"bufio"
	"cmp"
	"io"
	"slices"

	"github.com/sourcegraph/conc/iter"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// writeBuffer is the size of a pipe's buffer.
const writeBuffer = 64 << 10

// revisions holds the splices for each file.
type revisions map[*File][]splice

// spliceAll turns shares and dropped pieces into splices. New items go to the end of list, if it is given.
func spliceAll(s *shares, drop []*piece, list *piece, add []*yaml.Node) revisions {
	all := revisions{}
	for i, splices := range iter.Map(s.list, func(part **share) []splice { return (*part).splices() }) {
		f := s.list[i].piece.file
		all[f] = append(all[f], splices...)
	}

	dropped, lists := map[*piece]bool{}, map[*piece][]*yaml.Node{}
	for _, p := range drop {
		if dropped[p] = true; p.list != nil {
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

// output writes text and knows whether it is at the start of a line. Write errors wait for Flush.
type output struct {
	w       *bufio.Writer
	midLine bool
}

func newOutput(w io.Writer) *output { return &output{w: bufio.NewWriterSize(w, writeBuffer)} }

func (o *output) write(text string) {
	if text != "" {
		_, _ = o.w.WriteString(text)
		o.midLine = !endsLine(text)
	}
}

func (o *output) endLine(eol string) {
	if o.midLine {
		o.write(eol)
	}
}

// file writes a file from an offset on, with its splices.
func (o *output) file(f *File, offset int, splices []splice) {
	for _, change := range f.changes(splices) {
		o.write(f.text[offset:max(offset, change.Start)])
		o.write(change.New)
		offset = max(offset, change.End)
	}
	o.write(f.text[offset:])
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

func endsLine(text string) bool { return (&source{text: text}).startsLine(len(text)) }
