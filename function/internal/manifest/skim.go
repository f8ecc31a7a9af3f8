package manifest

import "strings"

// Text that nests this deep is left to the parser, which knows the limit.
const skimDepth = 64

// skimmer steps through the lines of block YAML on which a key or an item starts. It passes over whatever only looks
// like one, inside a scalar or a flow collection. It builds no values: it tells what can be left unparsed.
type skimmer struct {
	source
	pos int
	nesting

	// lost is set when the text cannot be followed any further.
	lost bool
	// intricate is set by anything whose soundness only the parser can judge: all but simple scalars on one line.
	intricate bool
	// aliased is set by any alias, foreign by one whose anchor is not in the text.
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
	// key and value are set only if they need no decoding.
	key, value string
	// open is set if nothing follows the key.
	open bool
}

// next reads the next line. It returns false at the end of the text, or when lost.
func (k *skimmer) next(l *line) bool {
	for k.pos < len(k.text) && !k.lost {
		start, indent := k.pos, k.indentAt(k.pos)
		if k.pos = k.skipSpace(start + indent); k.endsLine() {
			k.pos = k.nextLine(k.pos)
			continue
		}
		*l = line{start: start, indent: indent, column: -1}
		k.lost = k.pos != start+indent || indent == 0 && k.isMarkup()
		k.read(l)
		return !k.lost
	}
	return false
}

// finish reads all the lines that are left.
func (k *skimmer) finish() {
	for l := (line{}); k.next(&l); { //nolint:revive // Reading is all that there is to do.
	}
}

func (k *skimmer) endsLine() bool { return k.at(k.pos) == '#' || k.blankAt(k.pos) }

func (k *skimmer) isMarkup() bool {
	rest := k.text[k.pos:]
	return rest[0] == '%' || strings.HasPrefix(rest, byteOrderMark) ||
		(strings.HasPrefix(rest, documentMarker) || strings.HasPrefix(rest, documentEnd)) && k.blankAt(k.pos+len(documentMarker))
}

// read goes through one line's tokens, and the later lines of its last value.
func (k *skimmer) read(l *line) {
	for start := k.pos; !k.lost; { // start is that of the current node, with its anchor and tag
		l.open = false
		switch c := k.text[k.pos]; {
		case (c == '-' || c == '?' || c == ':') && k.blankAt(k.pos+1):
			k.enter(k.pos-l.start, true)
			k.crooked = k.crooked || c != '-' || l.column >= 0 || start != k.pos
			l.dashes++
			k.pos++
			start = k.skipSpace(k.pos)
		case c == '&' || c == '!':
			k.pos, k.intricate = k.property(k.pos), true
		case c == '|' || c == '>':
			k.fill(l.indent, start == l.start+l.indent)
			k.intricate = true
			k.skipValueLines(false)
			return
		default:
			bare := start == k.pos
			text, plain := k.node()
			if k.pos = k.skipSpace(k.pos); k.at(k.pos) != ':' || !k.blankAt(k.pos+1) {
				k.fill(l.indent, start == l.start+l.indent)
				if k.finishValue(plain) && bare {
					l.value = text
				}
				return
			}
			k.lost = k.lost || l.column >= 0
			k.intricate = k.intricate || k.pos-start > longestKey
			l.column, l.key, l.open = start-l.start, text, true
			k.enter(l.column, false)
			k.pos++
			start = k.skipSpace(k.pos)
		}
		if k.pos = k.skipSpace(k.pos); k.endsLine() {
			break
		}
	}
	k.pos = k.nextLine(k.pos)
}

// finishValue goes on to the line after a value, and reports whether the value ended on its own line.
func (k *skimmer) finishValue(plain bool) bool {
	if plain {
		return !k.skipValueLines(true)
	}
	k.lost = k.lost || !k.endsLine()
	k.pos = k.nextLine(k.pos)
	return true
}

// node passes a scalar, alias or flow collection, and returns its text if that needs no decoding.
func (k *skimmer) node() (text string, plain bool) {
	start := k.pos
	switch k.text[start] {
	case '*':
		k.pos, k.intricate = k.property(start), true
	case '[', '{':
		k.pos = k.flowEnd(start)
		k.intricate = k.intricate || k.text[start:k.pos] != "{}" && k.text[start:k.pos] != "[]"
	case '"', '\'':
		if k.pos = k.quoted(start); k.lost || strings.ContainsAny(k.text[start+1:k.pos-1], "\\'\n\r") {
			k.intricate = true
		} else {
			text = k.text[start+1 : k.pos-1]
		}
	case ',', ']', '}', '%', '@', '`':
		k.lost = true
	default:
		end := k.blockPlainEnd(start)
		for k.pos = end; k.text[end-1] == ' ' || k.text[end-1] == '\t'; {
			end--
		}
		return k.text[start:end], true
	}
	return text, false
}

// skipValueLines passes the rest of a plain or block scalar, and reports whether there was any.
func (k *skimmer) skipValueLines(plain bool) (continued bool) {
	for k.pos = k.nextLine(k.pos); k.pos < len(k.text); k.pos = k.nextLine(k.pos) {
		indent := k.indentAt(k.pos)
		text := k.skipSpace(k.pos + indent)
		if k.blankAt(text) {
			continue
		}
		if indent <= k.owner {
			break
		}
		continued, k.intricate = true, true
		if plain && k.at(text) != '#' {
			// A key here is a line that is indented too far.
			k.pos = k.blockPlainEnd(text - 1)
			k.crooked = k.crooked || k.at(k.pos) == ':'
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
			k.crooked = k.crooked || depth > skimDepth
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
