package yamledit

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// layout is the text of a collection, entry by entry. It adds and drops entries, in parsed and in cut collections alike.
type layout struct {
	source *yamlscan.Source
	style
	kind   yaml.Kind
	margin string

	count      int
	start, end func(entry int) int
	// These report whether an entry ends in a block scalar, or in a colon, an anchor or a tag.
	blockScalar, blank func(entry int) bool

	dropped func(entry int) bool
	// before is the entry that new ones precede, or -1 to put them last.
	before int
}

// rewrite returns the splices that drop entries and add the given content.
func (l layout) rewrite(add []*yaml.Node) []Splice {
	lastKept := l.count - 1
	for lastKept >= 0 && l.dropped(lastKept) {
		lastKept--
	}
	byLines := l.isByLines(lastKept)
	var splices []Splice
	for i := 0; i < l.count; i++ {
		if !l.dropped(i) {
			continue
		}
		first := i
		for i+1 < l.count && l.dropped(i+1) {
			i++
		}
		if byLines {
			splices = append(splices, l.dropLines(first, i)...)
		} else {
			splices = append(splices, l.drop(first, i)...)
		}
	}
	b := writer{style: l.style}
	b.entries(l.kind, add, l.margin)
	switch {
	case byLines && l.before < 0:
		return append(l.finishLines(lastKept, b.String()), splices...)
	case byLines:
		splices = append(splices, l.finishLines(lastKept, "")...)
	}
	if len(add) == 0 {
		return splices
	}
	return append([]Splice{l.insert(lastKept, b.String())}, splices...)
}

// insert adds the text of some entries.
func (l layout) insert(lastKept int, text string) Splice {
	end := l.end(max(lastKept, 0))
	// At the very end of a text, a line end after a block scalar would become part of its value for some parsers.
	// A map can avoid that, as its order means nothing.
	if lastKept < 0 || l.before < 0 && l.kind == yaml.MappingNode && end == len(l.source.Text) && l.blockScalar(lastKept) {
		l.before = max(lastKept, 0)
	}
	switch {
	case l.before >= 0:
		start := l.start(l.before)
		// Whole lines give the same text, and are how a diff shows it. But a dropped entry may take the margin with it.
		if margin, first := l.source.Margin(start); first && !l.flow && (l.before == 0 || !l.dropped(l.before-1)) {
			return Splice{Span: span(start-len(margin), start-len(margin)), Text: margin + text + l.eol}
		}
		return Splice{Span: span(start, start), Text: text + l.separator(l.margin)}
	case l.flow:
		return Splice{Span: span(end, end), Text: l.gap(lastKept) + l.separator(l.margin) + text}
	}
	next := l.source.NextLine(end)
	return Splice{Span: span(next, next), Text: l.margin + text + l.eol, StartsLine: true}
}

// gap is the space that must follow an entry before a comma or a bracket does.
func (l layout) gap(entry int) string {
	if l.blank(entry) {
		return " "
	}
	return ""
}

// drop removes a run of entries.
func (l layout) drop(first, last int) []Splice {
	_, startsLine := l.source.Margin(l.start(first))
	switch {
	case (l.flow || !startsLine) && last+1 < l.count:
		return []Splice{{Span: span(l.start(first), l.start(last+1))}}
	case l.flow && first > 0:
		start, end := l.end(first-1), l.end(last)
		if l.source.At(start-1) == ':' && !l.blank(first-1) {
			// White space would take this colon out of its scalar.
			end = l.source.SkipGap(end)
		}
		return []Splice{{Span: span(start, end), Text: l.gap(first - 1)}}
	case l.flow:
		return []Splice{{Span: span(l.start(first), l.end(last))}}
	}
	if first > 0 && l.blockScalar(first-1) {
		// The scalar before would take in blank lines and indented comments that now follow it.
		end := l.source.NextLine(l.end(last))
		for end < len(l.source.Text) && l.isFiller(end) {
			end = l.source.NextLine(end)
		}
		return []Splice{{Span: span(l.source.LineStart(l.start(first)), end)}}
	}
	return l.dropLines(first, last)
}

// dropLines removes a run of entries that have their lines to themselves, and leaves the comments between them.
func (l layout) dropLines(first, last int) []Splice {
	var splices []Splice
	for i := first; i <= last; i++ {
		splices = append(splices, Splice{Span: span(l.source.LineStart(l.start(i)), l.source.NextLine(l.end(i)))})
	}
	return splices
}

// isFiller reports whether a line is blank, or a comment that is indented more than the entries.
func (l layout) isFiller(line int) bool {
	text := l.source.SkipSpace(line)
	return l.source.BlankAt(text) || l.source.At(text) == '#' && text-line > len(l.margin)
}

func span(start, end int) yamlscan.Span { return yamlscan.Span{Start: start, End: end} }
