package manifest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/parallel"
)

// segment is a stretch of a file that parses on its own: a document, or an item of a list.
type segment struct {
	file *File
	yamlscan.Span
	// index counts the documents before this one that are not empty.
	index int
	// margin counts the characters before the segment on its first line.
	margin int

	// items are the segments that were cut out of this one, and list is the segment that this one was cut from.
	items []*segment
	list  *segment

	// The survey fills in the rest. Unless the segment is sound, its fields are only hints.
	apiVersion, kind string
	yamlscan.Survey
	form               yamlscan.Form
	surveyed, hasItems bool
}

// segments makes a segment of each span. The spans are in order.
func (f *File) segments(spans []yamlscan.Span) []*segment {
	all, pointers := make([]segment, len(spans)), make([]*segment, len(spans))
	offset, margin := 0, 0
	for i, span := range spans {
		// A long line of JSON holds many segments, so it is counted only once.
		before := f.source.Text[offset:span.Start]
		if f.source.StartsLine(span.Start) {
			before, margin = "", 0
		} else if last := strings.LastIndexByte(before, '\n'); last >= 0 {
			before, margin = before[last+1:], 0
		}
		offset, margin = span.Start, margin+utf8.RuneCountInString(before)
		all[i] = segment{file: f, Span: span, margin: margin}
		pointers[i] = &all[i]
	}
	return pointers
}

func (s *segment) raw() string { return s.file.source.Text[s.Start:s.End] }

// scan is the text that the parser gets, and that a tree's positions refer to.
func (s *segment) scan() yamlscan.Segment {
	text, cut := s.file.source.Text, s.itemsSpan()
	return yamlscan.Segment{Source: s.file.source.With(text[s.Start:cut.Start] + text[cut.End:s.End]), Form: s.form}
}

// detectForm is for a document. An item has the form of its list.
func (s *segment) detectForm() {
	if s.list == nil && s.items == nil {
		s.form = yamlscan.FormOf(s.file.source.With(s.raw()))
	}
}

func (s *segment) survey() {
	if s.surveyed {
		return
	}
	s.detectForm()
	text, fields := s.scan(), [...]yamlscan.Field{{Key: apiVersionKey}, {Key: kindKey}, {Key: itemsKey}}
	s.Survey, s.surveyed = text.Survey(fields[:]), true
	s.apiVersion, s.kind, s.hasItems = fields[0].Text, fields[1].Text, fields[2].Found
}

// peek tells what is at a path of keys, if that is certain without parsing.
func (s *segment) peek(keys []string) (field yamlscan.Field, certain bool) {
	// Most keys that are asked for are absent. In a short text, searching shows that sooner than following the path.
	const short = 4096
	if (!s.Sound || s.End-s.Start < short) && !yamlscan.MayHoldWord(s.raw(), keys[len(keys)-1]) {
		return field, true
	}
	if !s.Sound {
		return field, false
	}
	text := s.scan()
	field, certain = text.Peek(keys...)
	return field, certain && (!field.Found || field.Text != "")
}

// cut takes the items out of a list's segment, so that each is parsed on its own or not at all.
// It takes none unless that is sure to give what parsing the whole would.
func (s *segment) cut() {
	if s.items != nil {
		return
	}
	text := s.scan()
	spans, form := text.Items(itemsKey)
	for i := range spans {
		spans[i].Start += s.Start
		spans[i].End += s.Start
	}
	items := s.file.segments(spans)
	parallel.ForEach(items, func(_ int, item *segment) {
		item.index, item.list, item.form = s.index, s, form
		item.survey()
	})
	// An item that is open at the very end of the file hides no other, and a list that was cut off there need not be
	// parsed whole just to say so.
	dependsOnOthers := func(item *segment) bool {
		return item.ForeignAlias || !item.Closed && item.End < len(s.file.source.Text)
	}
	if len(items) > 0 && !slices.ContainsFunc(items, dependsOnOthers) {
		s.items = items
	}
}

// itemsSpan is the text that the segment's items took with them.
func (s *segment) itemsSpan() yamlscan.Span {
	if s.items == nil {
		return yamlscan.Span{Start: s.End, End: s.End}
	}
	return yamlscan.Span{Start: s.items[0].Start, End: s.items[len(s.items)-1].End}
}

// inFile turns a span of the parser's text into one of the file.
func (s *segment) inFile(local yamlscan.Span) yamlscan.Span {
	cut := s.itemsSpan()
	span := yamlscan.Span{Start: s.Start + local.Start, End: s.Start + local.End}
	// A span that ends where the items were does not take them in.
	if span.End > cut.Start || span.Start == cut.Start {
		span.End += cut.End - cut.Start
	}
	if span.Start >= cut.Start {
		span.Start += cut.End - cut.Start
	}
	return span
}

// position turns a place in the parser's text into one in the file.
func (s *segment) position(line, column int) Position {
	if s.file == nil {
		return Position{}
	}
	if line == 1 {
		column += s.margin
	}
	cut := s.itemsSpan()
	line += s.file.lineAt(s.Start) - 1
	if first := s.file.lineAt(cut.Start); line >= first {
		line += s.file.lineAt(cut.End) - first
	}
	return Position{line, column}
}

func (s *segment) errorAt(line int, reason string) *Error {
	err := &Error{Line: s.position(line, 0).Line, Reason: reason}
	if s.file != nil {
		err.File = s.file.Name
	}
	return err
}
