package yamlscan

import (
	"strings"
	"unicode/utf8"
)

const (
	// ByteOrderMark may stand at the start of a text.
	ByteOrderMark = "\uFEFF"
	// LineBreaks are the characters that end a line for the parser.
	LineBreaks = "\n\r\u0085\u2028\u2029"
)

// Span is a stretch of text, in bytes.
type Span struct{ Start, End int }

// Source is UTF-8 text that knows its lines. Its methods take and return byte offsets.
type Source struct {
	Text string
	// EOL is the line end for new lines.
	EOL string
	// unusual is set if the text has a control character, or a line that ends in neither LF nor CRLF.
	unusual bool
}

// NewSource takes a text's line end from its first line.
func NewSource(text string) Source {
	s := Source{Text: text, EOL: "\n", unusual: isUnusual(strings.TrimPrefix(text, ByteOrderMark))}
	if end, next := s.LineEnd(0); strings.HasPrefix(text[end:], "\r") {
		s.EOL = text[end:next]
	}
	return s
}

// With returns a source for text that is made of parts of this one.
func (s *Source) With(text string) Source { return Source{text, s.EOL, s.unusual && isUnusual(text)} }

// LineEnd returns where the line that holds an offset ends, and where the next one starts.
func (s *Source) LineEnd(offset int) (end, next int) {
	rest := s.Text[offset:]
	var i int
	if s.unusual {
		i = strings.IndexAny(rest, LineBreaks)
	} else if i = strings.IndexByte(rest, '\n'); i > 0 && rest[i-1] == '\r' {
		i--
	}
	if i < 0 {
		return len(s.Text), len(s.Text)
	}
	return offset + i, offset + i + s.breakAt(offset+i)
}

// NextLine is the start of the line after the one that holds an offset.
func (s *Source) NextLine(offset int) int {
	if s.At(offset) == '\n' {
		return offset + 1
	}
	_, next := s.LineEnd(offset)
	return next
}

// breakAt is the width of the line break at an offset, or 0.
func (s *Source) breakAt(offset int) int {
	switch c := s.At(offset); {
	case c == '\r' && s.At(offset+1) == '\n':
		return 2
	case c == '\n' || c == '\r':
		return 1
	case c >= utf8.RuneSelf && s.unusual:
		if r, width := utf8.DecodeRuneInString(s.Text[offset:]); strings.ContainsRune(LineBreaks, r) {
			return width
		}
	}
	return 0
}

// StartsLine reports whether an offset is the first of a line.
func (s *Source) StartsLine(offset int) bool {
	if offset == 0 {
		return true
	}
	if c := s.Text[offset-1]; c < utf8.RuneSelf {
		return c == '\n' || c == '\r'
	}
	r, _ := utf8.DecodeLastRuneInString(s.Text[:offset])
	return strings.ContainsRune(LineBreaks, r) || s.Text[:offset] == ByteOrderMark
}

// LineStart is the start of the line that holds an offset.
func (s *Source) LineStart(offset int) int {
	for !s.StartsLine(offset) {
		offset--
	}
	return offset
}

// Margin returns the white space before an offset, and whether nothing else precedes it in its line.
func (s *Source) Margin(offset int) (margin string, first bool) {
	start := len(strings.TrimRight(s.Text[:offset], " \t"))
	return s.Text[start:offset], s.StartsLine(start)
}

// LineStarts lists where each line starts.
func (s *Source) LineStarts() []int {
	starts := make([]int, 1, strings.Count(s.Text, "\n")+1)
	for end, next := s.LineEnd(0); end < next; end, next = s.LineEnd(next) {
		starts = append(starts, next)
	}
	return starts
}

// At is the byte at an offset, or 0 past the end.
func (s *Source) At(offset int) byte {
	if offset < len(s.Text) {
		return s.Text[offset]
	}
	return 0
}

// BlankAt reports whether white space or the end of the text is at an offset.
func (s *Source) BlankAt(offset int) bool {
	if offset >= len(s.Text) {
		return true
	}
	c := s.Text[offset]
	return c == ' ' || c == '\n' || (c < ' ' || c >= utf8.RuneSelf) && (c == '\t' || s.breakAt(offset) > 0)
}

// IndentAt counts the spaces at an offset.
func (s *Source) IndentAt(offset int) int {
	const eight = "        "
	text, i := s.Text, offset
	for i+len(eight) <= len(text) && text[i:i+len(eight)] == eight {
		i += len(eight)
	}
	for i < len(text) && text[i] == ' ' {
		i++
	}
	return i - offset
}

// SkipSpace passes spaces and tabs.
func (s *Source) SkipSpace(offset int) int {
	for text := s.Text; offset < len(text) && (text[offset] == ' ' || text[offset] == '\t'); {
		offset++
	}
	return offset
}

// SkipGap passes white space, line breaks and comments, to the next token.
func (s *Source) SkipGap(offset int) int {
	for {
		offset = s.SkipSpace(offset)
		if s.At(offset) != '#' && s.breakAt(offset) == 0 {
			return offset
		}
		offset = s.NextLine(offset)
	}
}

// EndsLine reports whether a line would start after a text.
func EndsLine(text string) bool { return (&Source{Text: text}).StartsLine(len(text)) }

// IsEmpty reports whether a span holds only white space and comments, with no character that the parser refuses.
func (s *Source) IsEmpty(span Span) bool {
	text := Source{s.Text[:span.End], s.EOL, s.unusual}
	isRefused := func(r rune) bool { return !isUsual(r) && !strings.ContainsRune(LineBreaks+ByteOrderMark, r) }
	return text.SkipGap(span.Start) == span.End && !strings.ContainsFunc(text.Text[span.Start:], isRefused)
}
