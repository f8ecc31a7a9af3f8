package manifest

import (
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// locator finds the text of parsed nodes. The parser gives only where each starts, as a line and a count of characters.
type locator struct {
	source
	lines   []int
	blurred bool
	// The last place found. Searches go on from it, so that a very long line is not walked again and again.
	line, column, offset int
}

func newLocator(p *parsed) *locator {
	s := p.piece.source()
	return &locator{source: s, lines: s.starts(), blurred: p.masked}
}

// start is where a node's text starts, its anchor and tag included.
func (l *locator) start(n *yaml.Node) int {
	if n.Line > len(l.lines) {
		return len(l.text)
	}
	if n.Line != l.line {
		l.line, l.column, l.offset = n.Line, 1, l.lines[n.Line-1]
	}
	for ; l.column < n.Column; l.column++ {
		_, width := utf8.DecodeRuneInString(l.text[l.offset:])
		l.offset += width
	}
	for ; l.column > n.Column; l.column-- {
		_, width := utf8.DecodeLastRuneInString(l.text[:l.offset])
		l.offset -= width
	}
	return l.offset
}

// afterProperties is the offset after a node's anchor and tag, or its start if it has neither.
func (l *locator) afterProperties(n *yaml.Node) int {
	end := l.start(n)
	anchor, tag := n.Anchor != "", true
	for {
		next := l.skipGap(end)
		switch {
		case anchor && l.at(next) == '&':
			anchor = false
		// The parser keeps no trace of the bare tag "!".
		case tag && l.at(next) == '!' && (n.Style&yaml.TaggedStyle != 0 || l.blankAt(next+1) && !l.opensBlockMap(n, next)):
			tag = false
		default:
			return end
		}
		end = l.propertyEnd(next)
	}
}

// opensBlockMap reports whether what is at an offset is on the line of a block map's first key, and so is that key's.
func (l *locator) opensBlockMap(n *yaml.Node, offset int) bool {
	rest := l.skipSpace(offset + 1)
	return n.Kind == yaml.MappingNode && !isFlow(n) && !l.blankAt(rest) && l.at(rest) != '#' && l.at(rest) != '&'
}

// body is where a node's text starts after its anchor and tag.
func (l *locator) body(n *yaml.Node) int { return l.skipGap(l.afterProperties(n)) }

// indent is the column of a block collection's entries.
func (l *locator) indent(n *yaml.Node) int {
	body := l.body(n)
	return body - l.lineStart(body)
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlockScalar(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// isBlank reports whether a node has no text, apart from an anchor or tag.
func isBlank(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

// isUnwritten reports whether a node has no text at all. Its position then means nothing.
func isUnwritten(n *yaml.Node) bool { return isBlank(n) && n.Anchor == "" && n.Style == 0 }

// endsInBlockScalar reports whether a node's last text is a block scalar, which would take in some of what follows it.
func endsInBlockScalar(n *yaml.Node) bool {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return isBlockScalar(n)
}

// isBraceless reports whether a flow map is a lone pair in a flow list, such as [a: b].
func (l *locator) isBraceless(n *yaml.Node) bool {
	if n.Kind != yaml.MappingNode || !isFlow(n) || len(n.Content) != 2 {
		return false
	}
	return l.at(l.start(n)) == '?' || n.Line == n.Content[0].Line && n.Column == n.Content[0].Column
}

// end is the offset after the node at an index of a collection's content.
func (l *locator) end(parent *yaml.Node, i int) int {
	n := parent.Content[i]
	switch {
	case isUnwritten(n) && i%entryWidth(parent) == 1:
		end, _ := l.colonEnd(parent, i-1)
		if next := l.skipSpace(end); l.at(next) == '!' {
			return l.propertyEnd(next)
		}
		return l.blurredEnd(parent, end, false)
	case isBlank(n):
		return l.afterProperties(n)
	case n.Kind == yaml.AliasNode:
		return l.propertyEnd(l.start(n))
	case n.Kind != yaml.ScalarNode:
		return l.collectionEnd(n)
	case isBlockScalar(n):
		return l.blockScalarEnd(l.body(n), l.indent(parent))
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return l.quoteEnd(l.body(n))
	default:
		return l.plainEnd(l.body(n), n.Value)
	}
}

// blurredEnd passes the lines that the parser did not get: those of an entry's value, or also the map's later entries.
func (l *locator) blurredEnd(n *yaml.Node, end int, entries bool) int {
	if !l.blurred || isFlow(n) {
		return end
	}
	for column := l.indent(n); ; {
		next := l.skipGap(end)
		margin, _ := l.margin(next)
		inside := len(margin) > column || len(margin) == column && (entries || l.at(next) == '-' && l.blankAt(next+1) && n.Kind == yaml.MappingNode)
		if next == len(l.text) || !inside {
			return end
		}
		end, _ = l.lineEnd(next)
	}
}

// endsBlank reports whether the text up to the end of the node at an index ends in a colon, an anchor or a tag.
func (l *locator) endsBlank(parent *yaml.Node, i int) bool {
	if isUnwritten(parent.Content[i]) && i%entryWidth(parent) == 1 {
		_, found := l.colonEnd(parent, i-1)
		return found || l.endsBlank(parent, i-1)
	}
	return isBlank(parent.Content[i])
}

// colonEnd is the offset after the colon that follows the key at an index, or after the key if there is none.
func (l *locator) colonEnd(parent *yaml.Node, i int) (end int, found bool) {
	end = l.end(parent, i)
	if next := l.skipGap(end); l.at(next) == ':' && (isFlow(parent) || l.blankAt(next+1)) {
		return next + 1, true
	}
	return end, false
}

func (l *locator) collectionEnd(n *yaml.Node) int {
	if len(n.Content) == 0 {
		// Its text may hold what was out of focus.
		return (&skimmer{source: l.source}).flowEnd(l.body(n))
	}
	end := l.end(n, len(n.Content)-1)
	if !isFlow(n) || l.isBraceless(n) {
		return l.blurredEnd(n, end, n.Kind == yaml.MappingNode)
	}
	if end = l.skipGap(end); l.at(end) == ',' {
		end = l.skipGap(end + 1)
	}
	return end + 1
}

// plainEnd matches a plain scalar's value against its text, which differs from it only in white space.
func (l *locator) plainEnd(offset int, value string) int {
	for _, r := range value {
		if r != ' ' && r != '\t' && !strings.ContainsRune(lineBreaks, r) {
			offset += strings.IndexRune(l.text[offset:], r) + utf8.RuneLen(r)
		}
	}
	return offset
}

// blockScalarEnd is the end of the last line that adds to a block scalar's value.
func (l *locator) blockScalarEnd(header, parentIndent int) int {
	indent, keep := 0, false
	for i := header + 1; strings.IndexByte("+-123456789", l.at(i)) >= 0; i++ {
		if keep = keep || l.at(i) == '+'; l.at(i) >= '1' {
			indent = parentIndent + int(l.at(i)-'0')
		}
	}
	end, next := l.lineEnd(header)
	widest := parentIndent + 1
	for start := next; start < len(l.text); start = next {
		var lineEnd int
		lineEnd, next = l.lineEnd(start)
		spaces := l.indentAt(start)
		empty := start+spaces == lineEnd
		if widest = max(widest, spaces); indent == 0 && !empty {
			indent = widest
		}
		switch {
		case !empty && spaces < indent:
			return end
		case !empty, indent > 0 && spaces > indent, keep && next > lineEnd:
			end = lineEnd
		}
	}
	return end
}

// entryStart is where the entry at an index of a collection's content starts, its dash or question mark included.
func (l *locator) entryStart(n *yaml.Node, i int) int {
	if i > 0 {
		start := l.skipGap(l.end(n, i-1))
		if isFlow(n) {
			return l.skipGap(start + len(","))
		}
		return start
	}
	switch {
	case l.isBraceless(n):
		return l.start(n)
	case isFlow(n):
		return l.skipGap(l.body(n) + 1)
	default:
		return l.body(n)
	}
}
