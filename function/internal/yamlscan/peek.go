package yamlscan

import "strings"

// Peek follows a path of keys through a sound segment. Of two entries with one key, the later counts.
// It is not certain if the path leads into a flow map.
func (s *Segment) Peek(keys ...string) (field Field, certain bool) {
	field.Key = keys[len(keys)-1]
	if s.Form == JSON {
		if value := jsonAt(s.Text, keys); value.Exists() {
			field.set(value.Str)
		}
		return field, true
	}
	var k scanner
	var l line
	s.start(&k, &l)
	for depth, key := range keys {
		if !k.find(&l, key, depth == 0) {
			return field, true
		}
		if depth == len(keys)-1 {
			break
		}
		if !l.isOpen() {
			return field, k.Text[l.valueSpan.Start] != '{'
		}
		if column := l.column; !k.next(&l) || l.indent <= column || l.dashes > 0 {
			return field, true
		}
		if l.column < 0 {
			return field, false
		}
	}
	field.set(l.value)
	return field, true
}

// find goes from the first line of a map to the line of a key. Unless the key is unique, it looks for a later one too.
func (k *scanner) find(l *line, key string, unique bool) bool {
	column, found := l.column, -1
	for more := true; more && l.column == column; more = k.next(l) && l.dashes == 0 {
		if l.key == key {
			found = l.start
			if unique {
				return true
			}
		}
		k.pos = k.skipBelow(k.pos, column)
	}
	if found < 0 {
		return false
	}
	k.pos = found
	return k.next(l)
}

// skipBelow goes from the start of a line of a sound segment to the first one that is not below a key in the given column.
func (s *Source) skipBelow(offset, column int) int {
	for offset < len(s.Text) {
		indent := s.IndentAt(offset)
		text := offset + indent
		if indent <= column && !s.BlankAt(text) && s.At(text) != '#' && (indent < column || !s.isDash(text)) {
			break
		}
		offset = s.NextLine(text)
	}
	return offset
}

func (s *Source) isDash(offset int) bool { return s.At(offset) == '-' && s.BlankAt(offset+1) }

// EntryEnd is where the text of a sound block map's entry ends, given where its key starts. With rest set, it is where
// the map ends. It also tells whether that text ends in a block scalar.
func (s *Source) EntryEnd(key int, rest bool) (end int, blockScalar bool) {
	k := scanner{Source: *s, pos: s.LineStart(key)}
	column := key - k.pos
	var l line
	k.next(&l)
	last := l.valueSpan
	for k.next(&l) && (l.isBelow(column) || rest && l.indent == column) {
		last = l.valueSpan
	}
	return last.End, last.Start < last.End && strings.IndexByte("|>", s.Text[last.Start]) >= 0
}
