package yamlscan

import (
	"strings"
	"unicode/utf8"
)

// Where YAML's tokens end. Each function takes the offset at which one starts, and returns the offset after it.

// QuoteEnd is for a quoted scalar. It returns -1 for one that is never closed.
func (s *Source) QuoteEnd(offset int) int {
	quote := s.Text[offset]
	for i := offset + 1; ; i++ {
		next := strings.IndexByte(s.Text[i:], quote)
		if next < 0 {
			return -1
		}
		i += next
		switch {
		case quote == '\'' && s.At(i+1) == '\'':
			i++
		case quote == '\'' || !s.isEscaped(i):
			return i + 1
		}
	}
}

// isEscaped reports whether an odd number of backslashes precedes an offset.
func (s *Source) isEscaped(offset int) bool {
	return s.Text[offset-1] == '\\' && (offset-len(strings.TrimRight(s.Text[:offset], `\`)))%2 == 1
}

// FlowEnd is for a flow collection.
func (s *Source) FlowEnd(offset int) int {
	k := scanner{Source: *s}
	return k.flow(offset)
}

// BlockScalarEnd is for a literal or folded scalar, whose key or dash is in the given column. It returns the end of the
// last line that adds to the value.
func (s *Source) BlockScalarEnd(header, parentIndent int) int {
	indent, keep := 0, false
	for i := header + 1; strings.IndexByte("+-123456789", s.At(i)) >= 0; i++ {
		keep = keep || s.At(i) == '+'
		if s.At(i) >= '1' {
			indent = parentIndent + int(s.At(i)-'0')
		}
	}
	end, next := s.LineEnd(header)
	widest := parentIndent + 1
	for start := next; start < len(s.Text); start = next {
		spaces := s.IndentAt(start)
		empty := start+spaces == len(s.Text) || s.breakAt(start+spaces) > 0
		widest = max(widest, spaces)
		if indent == 0 && !empty {
			indent = widest
		}
		if !empty && spaces < indent {
			break
		}
		var lineEnd int
		lineEnd, next = s.LineEnd(start + spaces)
		if !empty || indent > 0 && spaces > indent || keep {
			end = lineEnd
		}
	}
	return end
}

// PropertyEnd is for an anchor, an alias or a tag.
func (s *Source) PropertyEnd(offset int) int {
	tag := s.At(offset) == '!'
	for offset++; !s.BlankAt(offset); offset++ {
		c := s.Text[offset]
		if !tag && c != '-' && c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
			break
		}
	}
	return offset
}

// blockPlainEnd is for one line of a plain scalar, with the white space after it.
func (s *Source) blockPlainEnd(offset int) int {
	text := s.Text
	for offset++; offset < len(text); offset++ {
		// Most bytes are letters, so they are passed first.
		if c := text[offset]; c > ':' && c < utf8.RuneSelf || c > '#' && c < ':' {
			continue
		}
		if c := text[offset]; c == ':' && s.BlankAt(offset+1) || c == '#' && s.BlankAt(offset-1) || s.breakAt(offset) > 0 {
			break
		}
	}
	return offset
}

// flowPlainEnd is for a plain scalar in a flow collection, which may run over several lines.
func (s *Source) flowPlainEnd(offset int) int {
	for offset++; offset < len(s.Text); offset++ {
		switch s.Text[offset] {
		case ',', '?', '[', ']', '{', '}':
			return offset
		case ':':
			if s.BlankAt(offset + 1) {
				return offset
			}
		case '#':
			if s.BlankAt(offset-1) || s.StartsLine(offset) {
				return offset
			}
		}
	}
	return offset
}
