package manifest

import (
	"strings"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	// lineBreaks are the characters that end a line for kyaml's parser.
	lineBreaks = "\n\r\u0085\u2028\u2029"
)

// span is a stretch of text, in bytes.
type span struct{ start, end int }

// source is text that knows its lines.
type source struct {
	text string
	// eol is the line end for new lines.
	eol string
	// exotic is set if some line ends in neither LF nor CRLF, which rules out the fast search for line ends.
	exotic bool
}

func newSource(text string) source {
	s := source{text: text, eol: "\n"}
	s.exotic = strings.Contains(text, "\u0085") || strings.Contains(text, "\u2028") || strings.Contains(text, "\u2029") ||
		strings.Contains(text, "\r") && strings.Count(text, "\r") != strings.Count(text, "\r\n")
	if end, next := s.lineEnd(0); strings.HasPrefix(text[end:], "\r") {
		s.eol = text[end:next]
	}
	return s
}

// with is other text with the same kind of lines.
func (s *source) with(text string) source { return source{text, s.eol, s.exotic} }

// lineEnd returns where the line that holds an offset ends, and where the next one starts.
func (s *source) lineEnd(offset int) (end, next int) {
	rest := s.text[offset:]
	var i int
	if s.exotic {
		i = strings.IndexAny(rest, lineBreaks)
	} else if i = strings.IndexByte(rest, '\n'); i > 0 && rest[i-1] == '\r' {
		i--
	}
	if i < 0 {
		return len(s.text), len(s.text)
	}
	return offset + i, offset + i + s.breakAt(offset+i)
}

func (s *source) nextLine(offset int) int {
	if s.at(offset) == '\n' {
		return offset + 1
	}
	_, next := s.lineEnd(offset)
	return next
}

// breakAt is the width of the line break at an offset, or 0.
func (s *source) breakAt(offset int) int {
	switch c := s.at(offset); {
	case c == '\r' && s.at(offset+1) == '\n':
		return 2
	case c == '\n' || c == '\r':
		return 1
	case c >= utf8.RuneSelf && s.exotic:
		if r, width := utf8.DecodeRuneInString(s.text[offset:]); strings.ContainsRune(lineBreaks, r) {
			return width
		}
	}
	return 0
}

// startsLine reports whether an offset is the first of a line.
func (s *source) startsLine(offset int) bool {
	r, _ := utf8.DecodeLastRuneInString(s.text[:offset])
	return offset == 0 || strings.ContainsRune(lineBreaks, r) || s.text[:offset] == byteOrderMark
}

// lineStart is the start of the line that holds an offset.
func (s *source) lineStart(offset int) int {
	for !s.startsLine(offset) {
		offset--
	}
	return offset
}

// margin returns the white space before an offset, and whether nothing else precedes it in its line.
func (s *source) margin(offset int) (margin string, first bool) {
	start := len(strings.TrimRight(s.text[:offset], " \t"))
	return s.text[start:offset], s.startsLine(start)
}

// starts lists where each line starts.
func (s *source) starts() []int {
	starts := make([]int, 1, strings.Count(s.text, "\n")+1)
	for end, next := s.lineEnd(0); end < next; end, next = s.lineEnd(next) {
		starts = append(starts, next)
	}
	return starts
}

// at is the byte at an offset, or 0 past the end.
func (s *source) at(offset int) byte {
	if offset < len(s.text) {
		return s.text[offset]
	}
	return 0
}

// blankAt reports whether white space or the end of the text is at an offset.
func (s *source) blankAt(offset int) bool {
	if offset >= len(s.text) {
		return true
	}
	c := s.text[offset]
	return c == ' ' || c == '\n' || (c < ' ' || c >= utf8.RuneSelf) && (c == '\t' || s.breakAt(offset) > 0)
}

// indentAt counts the spaces at an offset.
func (s *source) indentAt(offset int) int {
	const eight = "        "
	text, i := s.text, offset
	for i+len(eight) <= len(text) && text[i:i+len(eight)] == eight {
		i += len(eight)
	}
	for i < len(text) && text[i] == ' ' {
		i++
	}
	return i - offset
}

// skipSpace passes spaces and tabs.
func (s *source) skipSpace(offset int) int {
	for text := s.text; offset < len(text) && (text[offset] == ' ' || text[offset] == '\t'); {
		offset++
	}
	return offset
}

// skipGap passes white space, line breaks and comments, to the next token.
func (s *source) skipGap(offset int) int {
	for {
		offset = s.skipSpace(offset)
		if s.at(offset) != '#' && s.breakAt(offset) == 0 {
			return offset
		}
		offset = s.nextLine(offset)
	}
}
