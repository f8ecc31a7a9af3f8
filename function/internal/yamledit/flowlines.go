package yamledit

// A flow collection with one entry on each line, as KYAML and indented JSON have it, is edited by whole lines, as a block
// is. Every comment then stays with its entry.

// commaAfter returns the offset after the comma that follows an entry, or after the entry if there is none. It also
// reports whether the entry has its lines to itself, but for that comma and a comment.
func (l layout) commaAfter(entry int) (end int, ownsLines bool) {
	end = l.end(entry)
	// A comma keeps a colon before it in its scalar, which white space would not.
	if _, first := l.source.Margin(l.start(entry)); !first || l.blank(entry) || l.source.At(end-1) == ':' {
		return end, false
	}
	if l.source.At(end) == ',' {
		end++
	} else if l.source.At(l.source.SkipGap(end)) == ',' {
		return end, false
	}
	rest := l.source.SkipSpace(end)
	return end, l.source.BlankAt(end) && (l.source.At(rest) == '#' || l.source.BlankAt(rest))
}

// isByLines reports whether each entry that an edit concerns has its lines to itself.
func (l layout) isByLines(lastKept int) bool {
	if !l.tall || lastKept < 0 {
		return false
	}
	for i := range l.count {
		if i < lastKept && !l.dropped(i) {
			continue
		}
		if _, ownsLines := l.commaAfter(i); !ownsLines {
			return false
		}
	}
	return true
}

// finishLines adds any text after the last entry that stays. The collection ends in a comma only if it did before.
func (l layout) finishLines(lastKept int, text string) []Splice {
	lastEnd, _ := l.commaAfter(l.count - 1)
	finalComma := l.source.Text[l.end(l.count-1):lastEnd]
	end, _ := l.commaAfter(lastKept)
	comma, wanted := span(l.end(lastKept), end), finalComma
	var splices []Splice
	if text != "" {
		next := l.source.NextLine(end)
		splices, wanted = []Splice{{Span: span(next, next), Text: l.margin + text + finalComma + l.eol}}, ","
	}
	if l.source.Text[comma.Start:comma.End] != wanted {
		splices = append(splices, Splice{Span: comma, Text: wanted})
	}
	return splices
}
