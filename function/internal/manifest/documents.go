package manifest

import "strings"

const (
	documentMarker = "---"
	documentEnd    = "..."
)

// cutDocuments finds the documents of a stream. No scalar can hold a marker at the start of a line, so this is exact.
func (s *source) cutDocuments() []span {
	var documents []span
	start := 0
	for _, marker := range s.markers() {
		end := s.directivesBefore(marker, start)
		documents = append(documents, s.cutJSONValues(span{start, end})...)
		start = end
		// A marker stays with its document only where the parser needs it.
		next, token := s.nextLine(marker), s.skipGap(marker+len(documentMarker))
		if end == marker && token >= next && !strings.HasPrefix(s.text[token:], documentEnd) {
			start = next
		}
	}
	return append(documents, s.cutJSONValues(span{start, len(s.text)})...)
}

func (s *source) markers() []int {
	var markers []int
	for offset := 0; ; offset += len(documentMarker) {
		i := strings.Index(s.text[offset:], documentMarker)
		if i < 0 {
			return markers
		}
		if offset += i; s.startsLine(offset) && s.blankAt(offset+len(documentMarker)) {
			markers = append(markers, offset)
		}
	}
}

// directivesBefore is the start of the %YAML and %TAG lines that belong to a marker, or the marker if it has none.
func (s *source) directivesBefore(marker, limit int) int {
	first := marker
	for line := marker; line > limit && s.text[:line] != byteOrderMark; {
		line = s.lineStart(line - 1)
		if s.at(line) == '%' {
			first = line
		} else if text := s.skipSpace(line); s.at(text) != '#' && s.breakAt(text) == 0 {
			break
		}
	}
	return first
}

// cutJSONValues splits objects that follow one another with no marker, as kubectl and jq print them.
func (s *source) cutJSONValues(document span) []span {
	if strings.HasPrefix(s.text[document.start:document.end], byteOrderMark) {
		document.start += len(byteOrderMark)
	}
	k := skimmer{source: s.with(s.text[:document.end])}
	var values []span
	for start := k.skipGap(document.start); k.at(start) == '{'; {
		end := k.flowEnd(start)
		if start = k.skipGap(end); k.at(start) == '{' {
			values = append(values, span{document.start, start})
			document.start = start
		}
	}
	return append(values, document)
}
