package manifest

import (
	"slices"

	"github.com/tidwall/gjson"

	"podmeta.dev/podmeta/internal/parallel"
)

// cut takes the entries of `items` out of a list's piece, so that each is parsed on its own or not at all.
// It takes none unless that is sure to give what parsing the whole would.
func (p *piece) cut() {
	if p.items != nil {
		return
	}
	if p.isJSON() {
		p.items = p.jsonItems()
	} else {
		p.items = p.blockItems()
	}
}

func (p *piece) newItem(start, end int) *piece {
	return &piece{file: p.file, span: span{p.start + start, p.start + end}, index: p.index, list: p, json: p.json, item: p.json == no}
}

func (p *piece) jsonItems() []*piece {
	var items []*piece
	if list := gjson.Get(p.raw(), itemsKey); list.IsArray() {
		list.ForEach(func(_, item gjson.Result) bool {
			items = append(items, p.newItem(item.Index, item.Index+len(item.Raw)))
			return true
		})
	}
	return items
}

func (p *piece) blockItems() []*piece {
	var k skimmer
	var l line
	ok, column := p.skim(&k, &l), l.column
	for ok && (l.column != column || l.key != itemsKey) {
		ok = k.next(&l)
	}
	if !ok || !l.open {
		return nil
	}
	starts, end := k.itemStarts(k.pos, column)
	items := make([]*piece, len(starts))
	for i, start := range append(starts, end)[1:] {
		items[i] = p.newItem(starts[i], start)
	}

	// A dash was taken for an item's on trust. If each piece ends outside any scalar, then so the next one starts.
	parallel.ForEach(items, func(_ int, item *piece) { item.survey() })
	k.pos, k.anchors = end, nil
	k.finish()
	// The very end is no place to start, so a list that is cut off is not parsed whole just to say so.
	entangled := func(item *piece) bool {
		return item.survey().foreign || !item.survey().closed && item.end < len(p.file.text)
	}
	if len(items) == 0 || k.lost || k.foreign || slices.ContainsFunc(items, entangled) {
		return nil
	}
	return items
}

// itemStarts finds, by indentation alone, the lines on which a block list's items start, and the line after the list.
// The list's key is in the given column.
func (s *source) itemStarts(offset, keyColumn int) (starts []int, end int) {
	dashColumn := -1
	for ; offset < len(s.text); offset = s.nextLine(offset) {
		indent := s.indentAt(offset)
		if dashColumn >= 0 && indent > dashColumn {
			continue
		}
		text := s.skipSpace(offset + indent)
		switch {
		case s.at(text) == '#' || s.blankAt(text):
		case s.at(text) == '-' && s.blankAt(text+1) && (indent == dashColumn || dashColumn < 0 && indent >= keyColumn):
			starts, dashColumn = append(starts, offset), indent
		case indent == keyColumn && (s.at(text) != '-' || !s.blankAt(text+1)):
			return starts, offset
		default:
			return nil, offset
		}
	}
	return starts, offset
}
