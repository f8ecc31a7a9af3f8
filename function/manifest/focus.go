package manifest

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// AnyKey stands for each key of a map, in the path of a Focus.
const AnyKey = "*"

// Focus names the parts of a resource that a caller will read. Most of a workload, such as its containers' settings,
// matters to nobody here, and parsing it would be most of a run.
//
// A map or list that is out of focus may be parsed as null or empty. Scalars in a map that is in focus are always there,
// and a path goes through lists as if they were not there.
type Focus struct {
	below map[string]*Focus
	whole bool
	// Trusting also leaves out text that might be broken. It suits resources that are only consulted.
	Trusting bool
}

// Reach brings the map at a path into focus, but not the maps and lists in it.
func (f *Focus) Reach(keys ...string) *Focus {
	for _, key := range keys {
		if f.below[key] == nil {
			if f.below == nil {
				f.below = map[string]*Focus{}
			}
			f.below[key] = &Focus{}
		}
		f = f.below[key]
	}
	return f
}

// Include brings all of the value at a path into focus.
func (f *Focus) Include(keys ...string) { f.Reach(keys...).whole = true }

var everything = &Focus{whole: true}

// at is the focus below a key, or nil if that is out of focus. An empty key is one that could be any.
func (f *Focus) at(key string) *Focus {
	named, wild := f.below[key], f.below[AnyKey]
	switch {
	case f.whole, key == "", key == "<<", named != nil && wild != nil:
		return everything
	case named != nil:
		return named
	default:
		return wild
	}
}

// blur returns the piece's text without what is out of focus. All that is left keeps its line and column.
func (p *piece) blur(f *Focus) string {
	if !p.survey().plain || p.items != nil || p.file.exotic {
		return p.source().text
	}
	b := blurrer{text: p.raw()}
	if p.isJSON() {
		b.json(gjson.Parse(b.text), f)
	} else {
		b.block(p, f)
	}
	b.out.WriteString(b.text[b.copied:])
	return b.out.String()
}

type blurrer struct {
	text   string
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

func (b *blurrer) json(value gjson.Result, f *Focus) {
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

func (b *blurrer) block(p *piece, root *Focus) {
	type open struct {
		column int
		focus  *Focus
	}
	var k skimmer
	var l line
	path := append(make([]open, 0, 16), open{-1, root})
	for ok := p.skim(&k, &l); ok; {
		// A dash may stand in the column of the key that holds its list.
		for top := path[len(path)-1]; top.column > l.indent || top.column == l.column && l.column >= 0; top = path[len(path)-1] {
			path = path[:len(path)-1]
		}
		if l.column < 0 {
			ok = k.next(&l)
			continue
		}
		key, focus := l, path[len(path)-1].focus.at(l.key)
		if focus != nil || !key.open {
			path = append(path, open{key.column, cmp.Or(focus, everything)})
			ok = k.next(&l)
			continue
		}

		start, end, intricate, scalar := k.pos, k.pos, false, false
		for {
			k.intricate = false
			if ok = k.next(&l); !ok || l.indent < key.column || l.indent == key.column && l.dashes == 0 {
				break
			}
			scalar = scalar || end == start && l.column < 0 && l.dashes == 0
			end, intricate = k.pos, intricate || k.intricate
		}
		if !scalar && (root.Trusting || !intricate && !strings.Contains(b.text[start:end], "\t")) {
			b.erase(start, end)
		}
	}
}
