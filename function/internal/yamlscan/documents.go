package yamlscan

import "strings"

const (
	// DocumentMarker starts a document.
	DocumentMarker = "---"
	documentEnd    = "..."
)

// Documents finds the documents of a stream. No scalar can hold a marker at the start of a line, so this is exact.
func (s *Source) Documents() []Span {
	var documents []Span
	start := 0
	for _, marker := range s.markers() {
		end := s.directivesBefore(marker, start)
		documents = s.appendValues(documents, Span{start, end})
		start = end
		// A marker stays with its document only where the parser needs it.
		next, token := s.NextLine(marker), s.SkipGap(marker+len(DocumentMarker))
		if end == marker && token >= next && !strings.HasPrefix(s.Text[token:], documentEnd) {
			start = next
		}
	}
	return s.appendValues(documents, Span{start, len(s.Text)})
}

func (s *Source) markers() []int {
	var markers []int
	for offset := 0; ; offset += len(DocumentMarker) {
		i := strings.Index(s.Text[offset:], DocumentMarker)
		if i < 0 {
			return markers
		}
		offset += i
		// YAML wants a space before a comment, but kubectl splits at "---#" too.
		if after := offset + len(DocumentMarker); s.StartsLine(offset) && (s.BlankAt(after) || s.At(after) == '#') {
			markers = append(markers, offset)
		}
	}
}

// directivesBefore is the start of the %YAML and %TAG lines that belong to a marker, or the marker if it has none.
func (s *Source) directivesBefore(marker, limit int) int {
	first := marker
	for line := marker; line > limit && s.Text[:line] != ByteOrderMark; {
		line = s.LineStart(line - 1)
		if s.At(line) == '%' {
			first = line
		} else if text := s.SkipSpace(line); s.At(text) != '#' && s.breakAt(text) == 0 {
			break
		}
	}
	return first
}

// appendValues adds a document, or each of the JSON objects that follow one another in it with no marker, as kubectl
// and jq print them.
func (s *Source) appendValues(documents []Span, document Span) []Span {
	if strings.HasPrefix(s.Text[document.Start:document.End], ByteOrderMark) {
		document.Start += len(ByteOrderMark)
	}
	text := Source{s.Text[:document.End], s.EOL, s.unusual}
	for start := text.SkipGap(document.Start); text.At(start) == '{'; {
		start = text.SkipGap(text.FlowEnd(start))
		if text.At(start) == '{' {
			documents = append(documents, Span{document.Start, start})
			document.Start = start
		}
	}
	return append(documents, document)
}
