package manifest

import "strings"

// Text that nests this deep, or starts this far right, is left to the parser, which knows the real depth.
const (
	skimDepth  = 50
	skimColumn = 190
)

// skimmer steps through the lines of block YAML on which a key or an item starts. It passes over whatever only looks
// like one, inside a scalar or a flow collection. It builds no values and does not judge whether the YAML is sound.
type skimmer struct {
	source
	pos int
	// owner is the column of the last key or dash, which a value's later lines must exceed.
	owner int

	// lost is set when the text cannot be followed any further, deep when it may be past the nesting limit.
	lost, deep bool
	// aliased is set by any alias, foreign by one whose anchor is not among anchors.
	aliased, foreign bool
	anchors          map[string]bool
}

// line is what the skimmer saw on one line.
type line struct {
	start, indent int
	// dashes counts the indicators (-, ? and :) that precede the key or value.
	dashes int
	// column is where the key starts, or -1 if the line has none.
	column int
	key    string
	// value is set only if it is plainly one scalar on this line.
	value string
	// open is set if nothing follows the key.
	open bool
}

// next returns the next line, or false at the end of the text or when lost.
func (k *skimmer) next() (l line, ok bool) {
	for k.pos < len(k.text) && !k.lost {
		l = line{start: k.pos, indent: k.indentAt(k.pos), column: -1}
		if k.pos = k.skipSpace(k.pos + l.indent); k.endsLine() {
			k.pos = k.nextLine(k.pos)
			continue
		}
		k.lost = k.pos != l.start+l.indent || l.indent == 0 && k.isMarkup()
		k.read(&l)
		return l, !k.lost
	}
	return line{}, false
}

func (k *skimmer) endsLine() bool { return k.at(k.pos) == '#' || k.blankAt(k.pos) }

func (k *skimmer) isMarkup() bool {
	rest := k.text[k.pos:]
	return rest[0] == '%' || strings.HasPrefix(rest, byteOrderMark) ||
		(strings.HasPrefix(rest, documentMarker) || strings.HasPrefix(rest, documentEnd)) && k.blankAt(k.pos+len(documentMarker))
}

// read goes through one line's tokens, and the later lines of its last value.
func (k *skimmer) read(l *line) {
	start := k.pos // of the current node, with its anchor and tag
	for ; !k.lost && !k.endsLine(); k.pos = k.skipSpace(k.pos) {
		l.open = false
		k.deep = k.deep || start-l.start > skimColumn && l.column < 0
		switch c := k.text[k.pos]; {
		case (c == '-' || c == '?' || c == ':') && k.blankAt(k.pos+1):
			l.dashes++
			k.owner = k.pos - l.start
			k.pos++
			start = k.skipSpace(k.pos)
		case c == '&' || c == '!':
			k.pos = k.property(k.pos)
		case c == '|' || c == '>':
			k.skipValueLines()
			return
		default:
			text, plain := k.node()
			if colon := k.skipSpace(k.pos); k.at(colon) == ':' && k.blankAt(colon+1) {
				k.lost = k.lost || l.column >= 0
				l.column, l.key, l.open = start-l.start, text, true
				k.owner, k.pos = l.column, colon+1
				start = k.skipSpace(k.pos)
				continue
			}
			bare := k.at(start) != '!'
			if !plain {
				k.pos = k.skipSpace(k.pos)
				k.lost = k.lost || !k.endsLine()
				k.pos = k.nextLine(k.pos)
			} else if k.skipValueLines() {
				return
			}
			if bare {
				l.value = text
			}
			return
		}
	}
	k.pos = k.nextLine(k.pos)
}

// node passes a scalar, alias or flow collection, and returns its text if that needs no decoding.
func (k *skimmer) node() (text string, plain bool) {
	start := k.pos
	switch k.text[start] {
	case '*':
		k.pos = k.property(start)
	case '[', '{':
		k.pos = k.flowEnd(start)
	case '"', '\'':
		if k.pos = k.quoted(start); !k.lost && !strings.ContainsAny(k.text[start+1:k.pos-1], "\\'\n\r") {
			text = k.text[start+1 : k.pos-1]
		}
	default:
		end, _ := k.lineEnd(start)
		for k.pos++; k.pos < end; k.pos++ {
			if c := k.text[k.pos]; c == ':' && k.blankAt(k.pos+1) || c == '#' && k.blankAt(k.pos-1) {
				break
			}
		}
		return strings.TrimRight(k.text[start:k.pos], " \t"), true
	}
	return text, false
}

// skipValueLines passes the rest of a plain or block scalar, and reports whether there was any.
func (k *skimmer) skipValueLines() (continued bool) {
	for k.pos = k.nextLine(k.pos); k.pos < len(k.text); k.pos = k.nextLine(k.pos) {
		indent := k.indentAt(k.pos)
		if empty := k.blankAt(k.skipSpace(k.pos + indent)); !empty {
			if indent <= k.owner {
				break
			}
			continued = true
		}
	}
	return continued
}

func (k *skimmer) quoted(start int) int {
	end := k.quoteEnd(start)
	if end < 0 {
		k.lost = true
		return len(k.text)
	}
	return end
}

// property passes an anchor, alias or tag, and notes the first two.
func (k *skimmer) property(start int) int {
	end := k.propertyEnd(start)
	switch name := k.text[start+1 : end]; k.text[start] {
	case '&':
		if k.anchors == nil {
			k.anchors = map[string]bool{}
		}
		k.anchors[name] = true
	case '*':
		k.aliased = true
		k.foreign = k.foreign || !k.anchors[name]
	}
	return end
}

// flowEnd is the offset after the flow collection that starts at an offset.
func (k *skimmer) flowEnd(offset int) int {
	for depth := 0; offset < len(k.text); offset = k.skipGap(offset) {
		switch k.text[offset] {
		case '[', '{':
			depth++
			k.deep = k.deep || depth > skimDepth
			offset++
		case ']', '}':
			offset++
			if depth--; depth == 0 {
				return offset
			}
		case ',', ':', '?':
			offset++
		case '"', '\'':
			offset = k.quoted(offset)
		case '&', '*', '!':
			offset = k.property(offset)
		default:
			offset = k.flowPlainEnd(offset)
		}
	}
	k.lost = true
	return len(k.text)
}

// flowPlainEnd is the offset after a plain scalar in a flow collection, where it may run over several lines.
func (k *skimmer) flowPlainEnd(offset int) int {
	for offset++; offset < len(k.text); offset++ {
		switch k.text[offset] {
		case ',', '?', '[', ']', '{', '}':
			return offset
		case ':':
			if k.blankAt(offset + 1) {
				return offset
			}
		case '#':
			if k.blankAt(offset-1) || k.startsLine(offset) {
				return offset
			}
		}
	}
	return offset
}
