package yamledit

import (
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// locator finds the text of parsed nodes. The parser gives only where each starts, as a line and a count of characters.
type locator struct {
	yamlscan.Source
	// lines holds where each line starts, as far as any has been asked for.
	lines  []int
	masked bool
	// The last place found. Searches go on from it, so that a very long line is not walked again and again.
	line, column, offset int
}

func newLocator(p *Parsed) *locator {
	return &locator{Source: p.Source, lines: make([]int, 1, 32), masked: p.Masked}
}

// start is where a node's text starts, its anchor and tag included.
func (l *locator) start(n *yaml.Node) int {
	for len(l.lines) < n.Line {
		end, next := l.LineEnd(l.lines[len(l.lines)-1])
		if end == next {
			return len(l.Text)
		}
		l.lines = append(l.lines, next)
	}
	if n.Line != l.line {
		l.line, l.column, l.offset = n.Line, 1, l.lines[n.Line-1]
	}
	for ; l.column < n.Column; l.column++ {
		_, width := utf8.DecodeRuneInString(l.Text[l.offset:])
		l.offset += width
	}
	for ; l.column > n.Column; l.column-- {
		_, width := utf8.DecodeLastRuneInString(l.Text[:l.offset])
		l.offset -= width
	}
	return l.offset
}

// afterProperties is the offset after a node's anchor and tag, or its start if it has neither.
func (l *locator) afterProperties(n *yaml.Node) int {
	end := l.start(n)
	anchor, tag := n.Anchor != "", true
	for {
		next := l.SkipGap(end)
		switch {
		case anchor && l.At(next) == '&':
			anchor = false
		// The parser keeps no trace of the bare tag "!".
		case tag && l.At(next) == '!' && (n.Style&yaml.TaggedStyle != 0 || l.BlankAt(next+1) && !l.tagsAKey(n, next)):
			tag = false
		default:
			return end
		}
		end = l.PropertyEnd(next)
	}
}

// tagsAKey reports whether the bare tag at an offset is not a node's own, but that of a key on the tag's line: the first
// key of a block map, or the key after a node without text.
func (l *locator) tagsAKey(n *yaml.Node, offset int) bool {
	rest := l.SkipSpace(offset + 1)
	if l.BlankAt(rest) || l.At(rest) == '#' || l.At(rest) == '&' && !isBlank(n) {
		return false
	}
	_, startsLine := l.Margin(offset)
	return n.Kind == yaml.MappingNode && !isFlow(n) || isBlank(n) && startsLine && strings.IndexByte(",]}:", l.At(rest)) < 0
}

// body is where a node's text starts after its anchor and tag.
func (l *locator) body(n *yaml.Node) int { return l.SkipGap(l.afterProperties(n)) }

// indent is the column of a block collection's entries.
func (l *locator) indent(n *yaml.Node) int {
	body := l.body(n)
	return body - l.LineStart(body)
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlockScalar(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// isBlank reports whether a node has no text, apart from an anchor or tag.
func isBlank(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

// isUnwritten reports whether a node has no text at all. Its position then means nothing.
func isUnwritten(n *yaml.Node) bool { return isBlank(n) && n.Anchor == "" && n.Style == 0 }

// isBraceless reports whether a flow map is a lone pair in a flow list, such as [a: b].
func (l *locator) isBraceless(n *yaml.Node) bool {
	if n.Kind != yaml.MappingNode || !isFlow(n) || len(n.Content) != 2 {
		return false
	}
	return l.At(l.start(n)) == '?' || n.Line == n.Content[0].Line && n.Column == n.Content[0].Column
}

// end is the offset after the node at an index of a collection's content.
func (l *locator) end(parent *yaml.Node, i int) int {
	if end, _, found := l.maskedEnd(parent, i); found {
		return end
	}
	n := parent.Content[i]
	switch {
	case isUnwritten(n) && (i%entryWidth(parent) == 1 || parent.Kind == yaml.SequenceNode && !isFlow(parent)):
		var end int
		if parent.Kind == yaml.SequenceNode {
			end = l.start(n)
		} else {
			end, _ = l.colonEnd(parent, i-1)
		}
		// A bare tag that is not indented beyond the entries is the next key's.
		if next := l.SkipGap(end); l.At(next) == '!' && (isFlow(parent) || next-l.LineStart(next) > l.indent(parent)) {
			return l.PropertyEnd(next)
		}
		return end
	case isBlank(n):
		return l.afterProperties(n)
	case n.Kind == yaml.AliasNode:
		return l.PropertyEnd(l.start(n))
	case n.Kind != yaml.ScalarNode:
		return l.collectionEnd(n)
	case isBlockScalar(n):
		return l.BlockScalarEnd(l.body(n), l.indent(parent))
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return l.QuoteEnd(l.body(n))
	default:
		return l.plainEnd(l.body(n), n.Value)
	}
}

// maskedEnd finds in the text where a value in a block collection ends, since the parser may not have got its last lines.
// It also tells whether the value ends in a block scalar. It returns false where the tree will do.
func (l *locator) maskedEnd(parent *yaml.Node, i int) (end int, blockScalar, found bool) {
	switch n := parent.Content[i]; {
	case !l.masked || isFlow(parent):
		return 0, false, false
	case parent.Kind == yaml.MappingNode && i%2 == 1:
		end, blockScalar = l.EntryEnd(l.start(parent.Content[i-1]), false)
	case n.Kind == yaml.MappingNode && !isFlow(n):
		end, blockScalar = l.EntryEnd(l.start(n), true)
	default:
		return 0, false, false
	}
	return end, blockScalar, true
}

// endsInBlockScalar is for the node at an index of a collection's content.
func (l *locator) endsInBlockScalar(parent *yaml.Node, i int) bool {
	if _, blockScalar, found := l.maskedEnd(parent, i); found {
		return blockScalar
	}
	n := parent.Content[i]
	return isBlockScalar(n) || len(n.Content) > 0 && l.endsInBlockScalar(n, len(n.Content)-1)
}

// endsBlank reports whether the text up to the end of the node at an index ends in a colon, an anchor or a tag.
func (l *locator) endsBlank(parent *yaml.Node, i int) bool {
	if isUnwritten(parent.Content[i]) && i%entryWidth(parent) == 1 {
		_, found := l.colonEnd(parent, i-1)
		return found || l.endsBlank(parent, i-1)
	}
	n := parent.Content[i]
	return isBlank(n) || l.isBraceless(n) && l.endsBlank(n, 1)
}

// colonEnd is the offset after the colon that follows the key at an index, or after the key if there is none.
func (l *locator) colonEnd(parent *yaml.Node, i int) (end int, found bool) {
	end = l.end(parent, i)
	if next := l.SkipGap(end); l.At(next) == ':' && (isFlow(parent) || l.BlankAt(next+1)) {
		return next + 1, true
	}
	return end, false
}

func (l *locator) collectionEnd(n *yaml.Node) int {
	if len(n.Content) == 0 {
		// Its text may hold what a mask left out.
		return l.FlowEnd(l.body(n))
	}
	end := l.end(n, len(n.Content)-1)
	if !isFlow(n) || l.isBraceless(n) {
		return end
	}
	if end = l.SkipGap(end); l.At(end) == ',' {
		end = l.SkipGap(end + 1)
	}
	return end + 1
}

// plainEnd matches a plain scalar's value against its text, which differs from it only in white space.
func (l *locator) plainEnd(offset int, value string) int {
	for _, r := range value {
		if r != ' ' && r != '\t' && !strings.ContainsRune(yamlscan.LineBreaks, r) {
			offset += strings.IndexRune(l.Text[offset:], r) + utf8.RuneLen(r)
		}
	}
	return offset
}

// entryStart is where the entry at an index of a collection's content starts, its dash or question mark included.
func (l *locator) entryStart(n *yaml.Node, i int) int {
	if i > 0 {
		start := l.SkipGap(l.end(n, i-1))
		if isFlow(n) {
			return l.SkipGap(start + len(","))
		}
		return start
	}
	switch {
	case l.isBraceless(n):
		return l.start(n)
	case isFlow(n):
		return l.SkipGap(l.body(n) + 1)
	default:
		return l.body(n)
	}
}
