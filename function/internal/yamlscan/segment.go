package yamlscan

import (
	"slices"
	"strings"
)

// Form is how a segment is written.
type Form uint8

// The forms.
const (
	// Document is YAML of any shape.
	Document Form = iota
	// Item is one item of a block list, with its dash.
	Item
	// JSON is valid JSON of modest depth.
	JSON
)

// Segment is text that parses on its own.
type Segment struct {
	Source
	Form Form
}

// start reads the segment's first line. It returns false if that is not the start of a block map.
func (s *Segment) start(k *scanner, first *line) bool {
	k.Source = s.Source
	dashes := 0
	if s.Form == Item {
		dashes = 1
	}
	return k.next(first) && first.column >= 0 && first.dashes == dashes
}

// Survey is what one pass over a segment tells.
type Survey struct {
	// Sound is set if the segment is surely a map that JSON can hold, with no anchor, tag or merge key in it, and with
	// no key of its own twice.
	Sound bool
	// Closed is set if the segment surely ends outside any scalar or flow collection.
	Closed bool
	// ForeignAlias is set if it may use an anchor of another segment.
	ForeignAlias bool
}

// Field is a key of a map, with what is plain to see of its value.
type Field struct {
	Key   string
	Found bool
	// Text is set for a scalar on one line that needs no decoding, and is surely not null.
	Text string
}

// Survey goes through the segment. If that is sound, the given fields of its map are filled in on the way.
func (s *Segment) Survey(fields []Field) Survey {
	// A map with more keys than this is rare, and is not worth an index to look for repeats.
	const mostKeys = 32
	keys, repeats := make([]string, 0, mostKeys), false
	note := func(key, value string) {
		repeats = repeats || len(keys) == mostKeys || slices.Contains(keys, key)
		if !repeats {
			keys = append(keys, key)
		}
		for i := range fields {
			if fields[i].Key == key {
				fields[i].set(value)
			}
		}
	}
	if s.Form == JSON {
		isObject := eachMember(s.Text, note)
		return Survey{Sound: isObject && !repeats, Closed: true}
	}

	var k scanner
	var l line
	isMap := s.start(&k, &l)
	for more, column := !k.gaveUp, l.column; more; more = k.next(&l) {
		if isMap && l.column == column {
			note(l.key, l.value)
		}
	}
	return Survey{
		Sound:        isMap && !repeats && !k.gaveUp && !k.badIndent && !k.needsParser && !s.unusual,
		Closed:       !k.gaveUp,
		ForeignAlias: k.foreignAlias || k.gaveUp && strings.Contains(s.Text, "*"),
	}
}

func (f *Field) set(value string) {
	f.Found, f.Text = true, value
	if IsNull(value) {
		f.Text = ""
	}
}
