package yamlscan

import (
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Masked returns a sound segment's text without what the mask leaves out, and whether that is anything.
// All that is left keeps its line and column.
func (s *Segment) Masked(mask *Mask) (text string, erased bool) {
	var e eraser
	e.Source = s.Source
	switch {
	case s.unusual:
	case s.Form == JSON:
		e.json(gjson.Parse(s.Text), mask)
	default:
		e.block(mask)
	}
	if e.copied == 0 {
		return s.Text, false
	}
	e.out.WriteString(s.Text[e.copied:])
	return e.out.String(), true
}

type eraser struct {
	scanner
	out strings.Builder
	// copied is the offset up to which out stands for the text.
	copied int
}

// erase leaves only the line breaks of a span, and spaces for what stands before the next token on its last line.
func (e *eraser) erase(start, end int) {
	if start == end {
		return
	}
	if e.copied == 0 {
		e.out.Grow(min(len(e.Text), 1<<10))
	}
	e.out.WriteString(e.Text[e.copied:start])
	e.copied = end
	if end == len(e.Text) {
		return
	}
	gone := e.Text[start:end]
	for range strings.Count(gone, "\n") {
		e.out.WriteByte('\n')
	}
	for range utf8.RuneCountInString(gone[strings.LastIndexByte(gone, '\n')+1:]) {
		e.out.WriteByte(' ')
	}
}

func (e *eraser) json(value gjson.Result, mask *Mask) {
	switch {
	case value.Type != gjson.JSON:
	case mask == nil:
		e.erase(value.Index+1, value.Index+len(value.Raw)-1)
	case !mask.whole:
		isArray := value.IsArray()
		value.ForEach(func(key, inner gjson.Result) bool {
			if isArray {
				e.json(inner, mask)
			} else {
				e.json(inner, mask.at(key.Str))
			}
			return true
		})
	}
}

func (e *eraser) block(root *Mask) {
	type key struct {
		column int
		mask   *Mask
	}
	path := append(make([]key, 0, maxDepth), key{-1, root})
	for l := (line{}); e.next(&l); {
		first := true
		for top := path[len(path)-1]; !l.isBelow(top.column); top = path[len(path)-1] {
			path, first = path[:len(path)-1], top.column != l.column || l.dashes > 0
		}
		if l.column < 0 {
			continue
		}
		parent := path[len(path)-1].mask
		mask := parent.at(l.key)
		path = append(path, key{l.column, mask})
		switch {
		case mask == nil && parent.sparse && !first:
			// The first key stays, since that is where the map starts.
			e.pos = e.skipBelow(e.pos, l.column)
			e.erase(l.start, e.pos)
		case mask == nil:
			e.eraseCollection(&l)
		case mask.whole:
			e.pos = e.skipBelow(e.pos, l.column)
		}
	}
}

// eraseCollection passes the value of a line's key, and erases it unless it is a scalar.
func (e *eraser) eraseCollection(key *line) {
	if !key.isOpen() {
		if c := e.Text[key.valueSpan.Start]; c == '[' || c == '{' {
			e.erase(key.valueSpan.Start+1, key.valueSpan.End-1)
		}
		return
	}
	start := e.pos
	var first line
	isCollection := e.next(&first) && (first.column >= 0 || first.dashes > 0)
	e.pos = e.skipBelow(start, key.column)
	if isCollection {
		e.erase(start, e.pos)
	}
}
