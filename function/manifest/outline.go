package manifest

import (
	"strings"

	"github.com/tidwall/gjson"
)

// What a piece's raw text tells without parsing it. Each answer is either certain or withheld.

// skim starts at the piece's first key. It returns false if the piece does not start like a block map.
func (p *piece) skim() (k skimmer, first line, ok bool) {
	k = skimmer{source: p.file.with(p.raw())}
	first, ok = k.next()
	dashes := 0
	if p.item {
		dashes = 1
	}
	return k, first, ok && first.column >= 0 && first.dashes == dashes
}

// isEmpty reports whether the piece holds only white space and comments.
func (p *piece) isEmpty() bool { return p.file.with(p.raw()).skipGap(0) == len(p.raw()) }

// peek returns the scalar at a path of simple keys, or "" if it is not plain to see.
func (p *piece) peek(keys ...string) string {
	if p.isJSON() {
		return gjson.Get(p.raw(), strings.Join(keys, ".")).Str
	}
	k, l, ok := p.skim()
	for column := l.column; ok; {
		found := l.column == column && l.key == keys[0]
		if found && len(keys) == 1 {
			return l.value
		}
		open := l.open
		l, ok = k.next()
		switch {
		case l.indent < column:
			return ""
		case found && (!open || l.indent == column || l.dashes > 0 || l.column < 0):
			return ""
		case found:
			column, keys = l.column, keys[1:]
		}
	}
	return ""
}

// canSkip reports whether the piece is surely one resource that is complete and within the limits.
func (p *piece) canSkip() bool {
	kinds := 0
	if p.isJSON() {
		gjson.Parse(p.raw()).ForEach(func(key, _ gjson.Result) bool {
			if key.Str == "kind" {
				kinds++
			}
			return true
		})
		return kinds == 1
	}
	k, l, ok := p.skim()
	for column := l.column; ok; {
		if l.column == column && l.key == "kind" {
			kinds++
		}
		if l, ok = k.next(); ok && (l.indent < column || l.indent == column && l.column < 0 && l.dashes == 0) {
			return false
		}
	}
	return kinds == 1 && !k.lost && !k.deep && !k.aliased
}

// cutItems finds the entries of the piece's `items`, or none if they cannot be parsed each on its own.
func (p *piece) cutItems() []*piece {
	var items []*piece
	if p.isJSON() {
		if list := gjson.Get(p.raw(), itemsKey); list.IsArray() {
			list.ForEach(func(_, item gjson.Result) bool {
				start := p.start + item.Index
				items = append(items, &piece{file: p.file, span: span{start, start + len(item.Raw)}, json: yes})
				return true
			})
		}
		return items
	}
	for _, item := range p.blockItems() {
		items = append(items, &piece{file: p.file, span: span{p.start + item.start, p.start + item.end}, item: true})
	}
	return items
}

func (p *piece) blockItems() []span {
	k, l, ok := p.skim()
	column := l.column
	for ok && (l.column != column || l.key != itemsKey) {
		l, ok = k.next()
	}
	if !ok || !l.open {
		return nil
	}

	var items []span
	dashColumn := -1
	for {
		// Anchors are forgotten where an item starts, so an alias of another item's anchor shows as foreign.
		at := k.skipGap(k.pos)
		margin, _ := k.margin(at)
		dash := k.at(at) == '-' && k.blankAt(at+1)
		if dashColumn < 0 {
			dashColumn = len(margin)
		}
		if len(margin) <= dashColumn || at == len(k.text) {
			clear(k.anchors)
			if len(items) > 0 {
				items[len(items)-1].end = at - len(margin)
			}
			if !dash || len(margin) < dashColumn {
				ok = at == len(k.text) || len(margin) == column
				break
			}
			items = append(items, span{start: at - len(margin)})
		}
		if _, ok = k.next(); !ok {
			break
		}
	}
	for more := ok; more; {
		_, more = k.next()
	}
	if !ok || k.lost || k.foreign || dashColumn < column {
		return nil
	}
	if last := len(items) - 1; last >= 0 && k.skipGap(items[last].end) == len(k.text) {
		items[last].end = len(k.text)
	}
	return items
}
