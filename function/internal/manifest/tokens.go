package manifest

import (
	"strings"
	"unicode/utf8"
)

// Where YAML's tokens end. Each function takes the offset at which one starts, and returns the offset after it.

// quoteEnd returns -1 for a scalar that is never closed.
func (s *source) quoteEnd(offset int) int {
	quote := s.text[offset]
	for i := offset + 1; ; i++ {
		next := strings.IndexByte(s.text[i:], quote)
		if next < 0 {
			return -1
		}
		i += next
		switch backslashes := i - len(strings.TrimRight(s.text[:i], `\`)); {
		case quote == '\'' && s.at(i+1) == '\'':
			i++
		case quote == '\'' || backslashes%2 == 0:
			return i + 1
		}
	}
}

// propertyEnd is for an anchor, an alias or a tag.
func (s *source) propertyEnd(offset int) int {
	tag := s.at(offset) == '!'
	for offset++; !s.blankAt(offset); offset++ {
		c := s.text[offset]
		if !tag && c != '-' && c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
			break
		}
	}
	return offset
}

// blockPlainEnd is for one line of a plain scalar, with the white space after it.
func (s *source) blockPlainEnd(offset int) int {
	text := s.text
	for offset++; offset < len(text); offset++ {
		// Most bytes are letters, so they are passed first.
		if c := text[offset]; c > ':' && c < utf8.RuneSelf || c > '#' && c < ':' {
			continue
		}
		if c := text[offset]; c == ':' && s.blankAt(offset+1) || c == '#' && s.blankAt(offset-1) || s.breakAt(offset) > 0 {
			break
		}
	}
	return offset
}

// flowPlainEnd is for a plain scalar in a flow collection, which may run over several lines.
func (s *source) flowPlainEnd(offset int) int {
	for offset++; offset < len(s.text); offset++ {
		switch s.text[offset] {
		case ',', '?', '[', ']', '{', '}':
			return offset
		case ':':
			if s.blankAt(offset + 1) {
				return offset
			}
		case '#':
			if s.blankAt(offset-1) || s.startsLine(offset) {
				return offset
			}
		}
	}
	return offset
}
