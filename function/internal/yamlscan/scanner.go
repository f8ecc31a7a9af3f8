package yamlscan

import "strings"

// LongestKey is about the length up to which the parser takes a key without a question mark before it.
const LongestKey = 1000

// scanner steps through the lines of block YAML on which a key or an item starts. It passes over whatever only looks
// like one, inside a scalar or a flow collection.
type scanner struct {
	Source
	pos int
	nesting

	// gaveUp is set when the text cannot be followed any further.
	gaveUp bool
	// needsParser is set by anything that the scanner can follow, but cannot tell to be sound.
	needsParser bool
	// foreignAlias is set by an alias whose anchor is not in the text.
	foreignAlias bool
	anchors      map[string]bool
}

// line is what the scanner saw on one line, and on the later lines of its value.
type line struct {
	start, indent int
	// dashes counts the indicators (-, ? and :) that precede the key or value.
	dashes int
	// column is where the key starts, or -1 if the line has none.
	column int
	// key and value are set only if they need no decoding.
	key, value string
	// valueSpan is the value's text. Without a value it is empty, and follows the last token.
	valueSpan Span
}

// isOpen reports whether the line leaves its value to the lines below.
func (l *line) isOpen() bool { return l.valueSpan.Start == l.valueSpan.End }

// isBelow reports whether the line is part of the value of a key in the given column. A dash may stand in that column.
func (l *line) isBelow(column int) bool {
	return l.indent > column || l.indent == column && l.dashes > 0
}

// next reads the next line. It returns false at the end of the text, or when the scanner gives up.
func (k *scanner) next(l *line) bool {
	for k.pos < len(k.Text) && !k.gaveUp {
		start, indent := k.pos, k.IndentAt(k.pos)
		k.pos = k.skipSeparation(start + indent)
		if k.endsLine() {
			k.pos = k.NextLine(k.pos)
			continue
		}
		l.start, l.indent, l.dashes, l.column, l.key, l.value = start, indent, 0, -1, "", ""
		k.gaveUp = k.pos != start+indent || indent == 0 && k.isMarkup()
		k.read(l)
		return !k.gaveUp
	}
	return false
}

// skipSeparation passes white space between tokens. The parser takes a tab there only in some places.
func (k *scanner) skipSeparation(offset int) int {
	for k.At(offset) == ' ' {
		offset++
	}
	if k.At(offset) == '\t' {
		k.needsParser = true
		return k.SkipSpace(offset)
	}
	return offset
}

func (k *scanner) endsLine() bool { return k.At(k.pos) == '#' || k.BlankAt(k.pos) }

func (k *scanner) isMarkup() bool {
	rest := k.Text[k.pos:]
	return rest[0] == '%' || strings.HasPrefix(rest, ByteOrderMark) || strings.HasPrefix(rest, DocumentMarker) ||
		strings.HasPrefix(rest, documentEnd) && k.BlankAt(k.pos+len(documentEnd))
}

// read goes through one line's tokens, and the later lines of its value.
func (k *scanner) read(l *line) {
	for start := k.pos; !k.gaveUp; { // start is that of the current node, with its anchor and tag
		switch c := k.Text[k.pos]; {
		case (c == '-' || c == '?' || c == ':') && k.BlankAt(k.pos+1):
			k.enter(k.pos-l.start, true)
			k.badIndent = k.badIndent || c != '-' || l.column >= 0 || start != k.pos
			l.dashes++
			k.pos++
			start = k.SkipSpace(k.pos)
		case c == '&' || c == '!':
			k.pos = k.property(k.pos)
		case c == '|' || c == '>':
			k.fill(l.indent, start == l.start+l.indent)
			header := k.pos
			l.valueSpan = Span{header, k.blockScalar(header)}
			k.pos = k.NextLine(l.valueSpan.End)
			return
		default:
			text, end, plain := k.node(k.pos)
			l.valueSpan = Span{k.pos, end}
			k.pos = k.skipSeparation(end)
			if k.At(k.pos) != ':' || !k.BlankAt(k.pos+1) {
				k.fill(l.indent, start == l.start+l.indent)
				k.finishValue(l, text, plain)
				return
			}
			k.gaveUp = k.gaveUp || l.column >= 0
			k.needsParser = k.needsParser || k.pos-start > LongestKey || !isSimpleKey(text)
			l.column, l.key = start-l.start, text
			k.enter(l.column, false)
			k.pos++
			start = k.SkipSpace(k.pos)
		}
		l.valueSpan = Span{k.pos, k.pos}
		k.pos = k.skipSeparation(k.pos)
		if k.endsLine() {
			break
		}
	}
	k.pos = k.NextLine(k.pos)
}

// finishValue goes on to the line after a value that starts with the given text.
func (k *scanner) finishValue(l *line, text string, plain bool) {
	l.value = text
	if !plain {
		k.gaveUp = k.gaveUp || !k.endsLine()
		k.pos = k.NextLine(k.pos)
		return
	}
	k.needsParser = k.needsParser || isNotFinite(text)
	if end := k.plainLines(); end >= 0 {
		l.value, l.valueSpan.End = "", end
	}
}

// node finds the end of an alias, a flow collection, a quoted scalar or the first line of a plain one.
// It returns a scalar's text if that needs no decoding.
func (k *scanner) node(start int) (text string, end int, plain bool) {
	switch k.Text[start] {
	case '*':
		return "", k.property(start), false
	case '[', '{':
		end = k.flow(start)
		k.checkIndentation(start, end)
		return "", end, false
	case '"', '\'':
		text, end = k.quoted(start)
		if text == "" {
			k.checkIndentation(start, end)
		}
		return text, end, false
	case ',', ']', '}', '%', '@', '`':
		k.gaveUp = true
		return "", start, false
	}
	end = k.trimSpace(k.blockPlainEnd(start))
	return k.Text[start:end], end, true
}

// trimSpace goes back over the spaces and tabs before an offset.
func (k *scanner) trimSpace(end int) int {
	for k.Text[end-1] == ' ' || k.Text[end-1] == '\t' {
		end--
	}
	return end
}

// checkIndentation makes sure that a value's later lines are indented more than its key or dash. The parser does not
// insist on that, but with it a whole value can be passed by its indentation alone.
func (k *scanner) checkIndentation(start, end int) {
	value := Source{k.Text[:end], k.EOL, k.unusual}
	for offset := value.NextLine(start); offset < end; offset = value.NextLine(offset) {
		indent := k.IndentAt(offset)
		k.needsParser = k.needsParser || indent <= k.owner && k.breakAt(offset+indent) == 0
	}
}

// property passes an anchor, alias or tag, and notes the first two.
func (k *scanner) property(start int) int {
	k.needsParser = true
	end := k.PropertyEnd(start)
	switch name := k.Text[start+1 : end]; k.Text[start] {
	case '&':
		if k.anchors == nil {
			k.anchors = map[string]bool{}
		}
		k.anchors[name] = true
	case '*':
		k.foreignAlias = k.foreignAlias || !k.anchors[name]
	}
	return end
}
