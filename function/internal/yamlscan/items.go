package yamlscan

// Items finds the items of the list under one of the segment's own keys, so that each can be a segment. It returns none
// if the key is there twice or may be merged, or if the text after the list may use an anchor in it.
//
// A block list is cut by indentation alone, so a dash may be one inside a quoted scalar. The cut is right if the survey of
// each item finds it closed.
func (s *Segment) Items(key string) (items []Span, form Form) {
	if s.Form == JSON {
		return jsonItems(s.Text, key), JSON
	}
	var k scanner
	var l line
	listed := false
	for more, column := s.start(&k, &l), l.column; more; more = k.next(&l) {
		switch {
		case l.indent == column && l.dashes > 0 && !k.isDash(l.start+l.indent):
			// An explicit key could be any.
			return nil, Item
		case l.column != column:
		case l.key == key && !listed && l.isOpen():
			items, k.pos = k.blockItems(k.pos, column)
			listed, k.anchors = true, nil
		case l.key == key || !isSimpleKey(l.key):
			return nil, Item
		}
	}
	if k.gaveUp || k.foreignAlias {
		return nil, Item
	}
	return items, Item
}

// blockItems finds the items of a block list whose key is in the given column, and the line after the list.
func (s *Source) blockItems(offset, keyColumn int) (items []Span, end int) {
	dashColumn := -1
	for ; offset < len(s.Text); offset = s.NextLine(offset) {
		indent := s.IndentAt(offset)
		if dashColumn < 0 || indent <= dashColumn {
			switch text := s.SkipSpace(offset + indent); {
			case s.At(text) == '#' || s.BlankAt(text):
			case s.isDash(text) && (indent == dashColumn || dashColumn < 0 && indent >= keyColumn):
				items, dashColumn = append(endLast(items, offset), Span{Start: offset}), indent
			case indent == keyColumn && !s.isDash(text):
				return endLast(items, offset), offset
			default:
				return nil, offset
			}
		}
		offset += indent
	}
	return endLast(items, offset), offset
}

func endLast(items []Span, end int) []Span {
	if len(items) > 0 {
		items[len(items)-1].End = end
	}
	return items
}
