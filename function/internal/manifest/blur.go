package manifest

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// blur returns the piece's text without what is out of focus. All that is left keeps its line and column.
func (p *piece) blur(f *FieldMask) (text string, masked bool) {
	if !p.survey().plain || p.items != nil || p.file.exotic {
		return p.source().text, false
	}
	var b blurrer
	b.text = p.raw()
	if p.isJSON() {
		b.json(gjson.Parse(b.text), f)
	} else {
		b.block(p, f)
	}
	if b.copied == 0 {
		return b.text, false
	}
	b.out.WriteString(b.text[b.copied:])
	return b.out.String(), true
}

type blurrer struct {
	skimmer
	line line
	more bool

	out    strings.Builder
	copied int
}

// erase leaves only the line breaks of a span and, for JSON, spaces for what stands before the next token.
func (b *blurrer) erase(start, end int) {
	if b.copied == 0 {
		b.out.Grow(min(len(b.text), 1<<10))
	}
	b.out.WriteString(b.text[b.copied:start])
	gone := b.text[start:end]
	for range strings.Count(gone, "\n") {
		b.out.WriteByte('\n')
	}
	for range utf8.RuneCountInString(gone[strings.LastIndexByte(gone, '\n')+1:]) {
		b.out.WriteByte(' ')
	}
	b.copied = end
}

func (b *blurrer) json(value gjson.Result, f *FieldMask) {
	switch {
	case value.Type != gjson.JSON:
	case f == nil:
		b.erase(value.Index+1, value.Index+len(value.Raw)-1)
	case !f.whole:
		isArray := value.IsArray()
		value.ForEach(func(key, inner gjson.Result) bool {
			if isArray {
				b.json(inner, f)
			} else {
				b.json(inner, f.at(key.Str))
			}
			return true
		})
	}
}

func (b *blurrer) block(p *piece, root *FieldMask) {
	type key struct {
		column int
		focus  *FieldMask
	}
	path := append(make([]key, 0, skimDepth), key{-1, root})
	for b.more = p.skim(&b.skimmer, &b.line); b.more; {
		// A dash may stand in the column of the key that holds its list.
		l, first := b.line, true
		for top := path[len(path)-1]; top.column > l.indent || top.column == l.column && l.column >= 0; top = path[len(path)-1] {
			path, first = path[:len(path)-1], top.column != l.column || l.dashes > 0
		}
		if l.column < 0 {
			b.advance()
			continue
		}
		parent := path[len(path)-1].focus
		focus := parent.at(l.key)
		path = append(path, key{l.column, cmp.Or(focus, everything)})
		switch {
		case focus == nil && parent.sparse && !first:
			// The first key stays, since that is where the map starts.
			b.pass(l.start, root.SkipUnverified)
		case focus == nil && l.open:
			b.pass(b.pos, root.SkipUnverified)
		default:
			b.advance()
		}
	}
}

func (b *blurrer) advance() {
	b.intricate = false
	b.more = b.next(&b.line)
}

// pass goes past the current key's value, and erases from an offset to its end if that hides no fault and no scalar.
func (b *blurrer) pass(start int, trusting bool) {
	key, end := b.line, b.pos
	intricate, scalar := b.intricate && start == key.start, false
	for b.advance(); b.more && (b.line.indent > key.column || b.line.indent == key.column && b.line.dashes > 0); b.advance() {
		scalar = scalar || end == start && b.line.column < 0 && b.line.dashes == 0
		end, intricate = b.pos, intricate || b.intricate
	}
	if !scalar && (trusting || !intricate && !strings.Contains(b.text[start:end], "\t")) {
		b.erase(start, end)
	}
}
