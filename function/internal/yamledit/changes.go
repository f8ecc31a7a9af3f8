package yamledit

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// Splice replaces a span of text. Splices at one offset take effect in the order they were made.
type Splice struct {
	yamlscan.Span
	Text string
	// StartsLine marks text that must start a line, even at the end of a text that has no last line end.
	StartsLine bool
}

// Change replaces the bytes of a text from Start to End.
type Change struct {
	Start, End int
	New        string
}

// Changes sorts splices, in place, and returns a change for each, so that none overlaps another.
func Changes(source *yamlscan.Source, splices []Splice) []Change {
	slices.SortStableFunc(splices, func(a, b Splice) int { return cmp.Compare(a.Start, b.Start) })
	changes := make([]Change, len(splices))
	offset, last := 0, "" // last is the latest text of the result
	for i, s := range splices {
		// Text that is added inside dropped text lands where that was.
		change := Change{max(offset, s.Start), max(offset, s.End), s.Text}
		last = cmp.Or(source.Text[offset:change.Start], last)
		if s.StartsLine && !yamlscan.EndsLine(last) {
			change.New = source.EOL + change.New
		}
		changes[i], offset, last = change, change.End, cmp.Or(change.New, last)
	}
	return changes
}

// Changed is the text with the changes made.
func Changed(text string, changes []Change) string {
	var b strings.Builder
	offset := 0
	for _, change := range changes {
		b.WriteString(text[offset:change.Start])
		b.WriteString(change.New)
		offset = change.End
	}
	b.WriteString(text[offset:])
	return b.String()
}
