package manifest

import (
	"strings"

	"github.com/tidwall/gjson"
)

// What a piece's raw text tells without parsing it. Each answer is either certain or withheld.

// skim starts at the piece's first key. It returns false if the piece does not start like a block map.
func (p *piece) skim(k *skimmer, first *line) bool {
	*k = skimmer{source: p.file.with(p.raw())}
	dashes := 0
	if p.item {
		dashes = 1
	}
	return k.next(first) && first.column >= 0 && first.dashes == dashes
}

// isEmpty reports whether the piece holds only white space and comments.
func (p *piece) isEmpty() bool {
	text := p.file.with(p.raw())
	return text.skipGap(0) == len(text.text)
}

// peek looks for a path of keys. If that is plain to see, it returns the scalar there, if that is too.
func (p *piece) peek(keys ...string) (value string, seen bool) {
	if p.isJSON() {
		found := gjson.Parse(p.raw())
		for _, key := range keys {
			found = found.Get(gjson.Escape(key))
		}
		return found.Str, found.Exists()
	}
	var k skimmer
	var l line
	for ok, column := p.skim(&k, &l), l.column; ok; {
		found, open := l.column == column && l.key == keys[0], l.open
		if found && len(keys) == 1 {
			return l.value, true
		}
		switch ok = k.next(&l); {
		case l.indent < column:
			return "", false
		case found && (!open || l.indent == column || l.dashes > 0 || l.column < 0):
			return "", false
		case found:
			column, keys = l.column, keys[1:]
		}
	}
	return "", false
}

// survey is what one pass over all of a piece tells.
type survey struct {
	done bool
	// closed is set if the piece surely ends outside any scalar or flow collection, and foreign if it may use another's anchor.
	closed, foreign bool
	// plain is set if it is surely one resource, well indented, complete and within the limits.
	plain bool
}

func (p *piece) survey() survey {
	if p.surveyed.done {
		return p.surveyed
	}
	kinds := 0
	if p.isJSON() {
		gjson.Parse(p.raw()).ForEach(func(key, _ gjson.Result) bool {
			if key.Str == "kind" {
				kinds++
			}
			return true
		})
		p.surveyed = survey{done: true, closed: true, plain: kinds == 1}
		return p.surveyed
	}
	var k skimmer
	var l line
	for ok, column := p.skim(&k, &l), l.column; ok; ok = k.next(&l) {
		if l.column == column && l.key == "kind" {
			kinds++
		}
	}
	k.finish()
	p.surveyed = survey{done: true, closed: !k.lost, foreign: k.foreign || k.lost && strings.Contains(k.text, "*"), plain: kinds == 1 && !k.lost && !k.crooked && !k.aliased}
	return p.surveyed
}
