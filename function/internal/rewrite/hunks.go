package rewrite

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// udiff.ToUnified does the work of this file in one call, but its time grows with the square of the number of edits.

const contextLines = udiff.DefaultContextLines

// lineEdits turns edits of bytes into edits of whole lines, and leaves out the lines that stay the same.
func lineEdits(text string, edits []Edit) []Edit {
	var whole []Edit
	for len(edits) > 0 {
		start := strings.LastIndexByte(text[:edits[0].Start], '\n') + 1
		var after strings.Builder
		copied, end := start, start
		// Take in every edit that touches the lines of the one before.
		for first := true; len(edits) > 0 && (first || edits[0].Start < end || end == len(text)); first = false {
			after.WriteString(text[copied:edits[0].Start])
			after.WriteString(edits[0].New)
			copied, edits = edits[0].End, edits[1:]
			if copied >= end {
				end = lineEnd(text, copied)
			}
		}
		after.WriteString(text[copied:end])
		for _, edit := range udiff.Lines(text[start:end], after.String()) {
			whole = append(whole, Edit{Start: start + edit.Start, End: start + edit.End, New: edit.New})
		}
	}
	return whole
}

// lineEnd is the offset after the line that holds an offset.
func lineEnd(text string, offset int) int {
	if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(text)
}

// hunks groups edits of whole lines, with the lines around them.
func hunks(text string, edits []Edit) []*udiff.Hunk {
	var all []*udiff.Hunk
	add := func(kind udiff.OpKind, lines []string) int {
		last := all[len(all)-1]
		for _, line := range lines {
			last.Lines = append(last.Lines, udiff.Line{Kind: kind, Content: line})
		}
		return len(lines)
	}
	offset, oldLine, newLine := 0, 1, 1
	for _, edit := range edits {
		same := linesOf(text[offset:edit.Start])
		oldLine, newLine = oldLine+len(same), newLine+len(same)
		if all == nil || len(same) > 2*contextLines {
			if all != nil {
				add(udiff.Equal, same[:contextLines])
			}
			same = same[max(0, len(same)-contextLines):]
			all = append(all, &udiff.Hunk{FromLine: oldLine - len(same), ToLine: newLine - len(same)})
		}
		add(udiff.Equal, same)
		oldLine += add(udiff.Delete, linesOf(text[edit.Start:edit.End]))
		newLine += add(udiff.Insert, linesOf(edit.New))
		offset = edit.End
	}
	if all != nil {
		rest := linesOf(text[offset:])
		add(udiff.Equal, rest[:min(len(rest), contextLines)])
	}
	return all
}

func linesOf(text string) []string { return slices.Collect(strings.Lines(text)) }
