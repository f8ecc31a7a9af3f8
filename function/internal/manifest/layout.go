package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// layout is the text of a collection, entry by entry. It adds and drops entries, in parsed and in cut collections alike.
type layout struct {
	source source
	style
	kind   yaml.Kind
	margin string

	count      int
	start, end func(entry int) int
	// A greedy entry ends in a block scalar, and a blank one in a colon, an anchor or a tag.
	greedy, blank func(entry int) bool

	dropped func(entry int) bool
	// before is the entry that new ones precede, or -1 to put them last.
	before int
}

// rewrite returns the splices that drop entries and add the given content.
func (l layout) rewrite(add []*yaml.Node) []splice {
	var splices []splice
	lastKept := -1
	for i := 0; i < l.count; i++ {
		if !l.dropped(i) {
			lastKept = i
			continue
		}
		first := i
		for i+1 < l.count && l.dropped(i+1) {
			i++
		}
		splices = append(splices, l.drop(first, i)...)
	}
	if len(add) == 0 {
		return splices
	}

	var b strings.Builder
	l.entries(&b, l.kind, add, l.margin)
	end := l.end(max(lastKept, 0))
	// At the end of the file, a line end after a block scalar would become part of its value.
	if lastKept < 0 || l.before < 0 && end == len(l.source.text) && l.greedy(lastKept) {
		l.before = max(lastKept, 0)
	}
	var added splice
	switch {
	case l.before >= 0:
		start := l.start(l.before)
		added = splice{span: span{start, start}, text: b.String() + l.separator(l.margin)}
		if margin, first := l.source.margin(start); first && !l.flow {
			// The same text, but as whole lines, which is how a diff shows it.
			added = splice{span: span{start - len(margin), start - len(margin)}, text: margin + b.String() + l.eol}
		}
	case l.flow:
		added = splice{span: span{end, end}, text: l.gap(lastKept) + l.separator(l.margin) + b.String()}
	default:
		next := l.source.nextLine(end)
		added = splice{span: span{next, next}, text: l.margin + b.String() + l.eol, lines: true}
	}
	return append([]splice{added}, splices...)
}

// gap is the space that must follow an entry before a comma or a bracket does.
func (l layout) gap(entry int) string {
	if l.blank(entry) {
		return " "
	}
	return ""
}

// drop removes a run of entries.
func (l layout) drop(first, last int) []splice {
	_, startsLine := l.source.margin(l.start(first))
	switch {
	case (l.flow || !startsLine) && last+1 < l.count:
		return []splice{{span: span{l.start(first), l.start(last + 1)}}}
	case l.flow && first > 0:
		start, end := l.end(first-1), l.end(last)
		if l.source.at(start-1) == ':' && !l.blank(first-1) {
			// White space would take this colon out of its scalar.
			end = l.source.skipGap(end)
		}
		return []splice{{span: span{start, end}, text: l.gap(first - 1)}}
	case l.flow:
		return []splice{{span: span{l.start(first), l.end(last)}}}
	}
	if first > 0 && l.greedy(first-1) {
		// The scalar before would take in blank lines and indented comments that now follow it.
		end := l.source.nextLine(l.end(last))
		for end < len(l.source.text) && l.isFiller(end) {
			end = l.source.nextLine(end)
		}
		return []splice{{span: span{l.source.lineStart(l.start(first)), end}}}
	}
	var splices []splice
	for i := first; i <= last; i++ {
		splices = append(splices, splice{span: span{l.source.lineStart(l.start(i)), l.source.nextLine(l.end(i))}})
	}
	return splices
}

// isFiller reports whether a line is blank, or a comment that is indented more than the entries.
func (l layout) isFiller(line int) bool {
	text := l.source.skipSpace(line)
	return l.source.blankAt(text) || l.source.at(text) == '#' && text-line > len(l.margin)
}

// itemLayout describes the items that were cut out of a list.
func (p *piece) itemLayout(dropped map[*piece]bool) layout {
	f, last := p.file, p.items[len(p.items)-1]
	shape := layout{
		source: f.with(f.text[:p.end]),
		style:  style{eol: f.eol, step: defaultStep, flow: !last.item, json: !last.item},
		kind:   yaml.SequenceNode,
		count:  len(p.items),
		start:  func(i int) int { return f.skipSpace(p.items[i].start) },
		end: func(i int) int {
			text := strings.TrimSuffix(strings.TrimSuffix(p.items[i].raw(), "\n"), "\r")
			return p.items[i].start + len(text)
		},
		// An item's trailing blank lines and comments are part of it, so only the end of the file needs care.
		greedy:  func(i int) bool { return p.items[i].item && p.items[i].end == p.end },
		blank:   func(int) bool { return false },
		dropped: func(i int) bool { return dropped[p.items[i]] },
		before:  -1,
	}
	shape.margin, shape.tall = f.margin(shape.start(shape.count - 1))
	shape.tall = shape.tall && shape.flow
	return shape
}
