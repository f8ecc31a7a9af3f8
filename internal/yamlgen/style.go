// Package yamlgen writes seeded manifests in the many styles that YAML allows, for property and fuzz tests.
package yamlgen

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// value is a scalar, a list or a map, before it has a style.
type value struct {
	// bare is a scalar's text where it must not be quoted, and text where it is a string.
	bare, text string
	isList     bool
	isMap      bool
	keys       []string
	items      []*value

	// shared values get an anchor where they first stand, and are aliases from then on.
	shared bool
	anchor string
	// exact is set for a value that is written twice, and must read the same both times.
	exact bool
}

func text(s string) *value { return &value{text: s} }
func bare(s string) *value { return &value{bare: s} }
func list(items ...*value) *value {
	return &value{isList: true, items: items}
}
func object() *value { return &value{isMap: true} }

// with adds an entry to a map, unless the value is nil.
func (v *value) with(key string, item *value) *value {
	if item != nil {
		v.keys, v.items = append(v.keys, key), append(v.items, item)
	}
	return v
}

// mergeKey stands among a map's keys, with a map or a list of maps.
const mergeKey = "<<"

// insert adds an entry to a map at an index.
func (v *value) insert(i int, key string, item *value) {
	v.keys, v.items = slices.Insert(v.keys, i, key), slices.Insert(v.items, i, item)
}

// writer picks a style for each value as it goes.
type writer struct {
	*rand.Rand
	out     strings.Builder
	anchors int
	// exact counts the exact values that are being written.
	exact int
}

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (w *writer) comment() string {
	if w.oneIn(8) {
		return pick(w.Rand, " # note", "  # kind: Job", " # it's \"é\" [", " # *a &b", "  ")
	}
	return ""
}

// gap writes what may stand between two entries. After a block scalar, an indented comment would be part of it.
func (w *writer) gap(indent int) {
	for w.oneIn(10) {
		w.out.WriteString(pick(w.Rand, "\n", "# - kind: Pod\n", strings.Repeat(" ", indent)+"# ünï: 'x\n", strings.Repeat(" ", indent+1)+"# deeper\n"))
	}
}

// property returns an alias if the value was written before, or else its anchor, if it needs one.
func (w *writer) property(v *value) (text string, alias bool) {
	switch {
	case v.anchor != "":
		return "*" + v.anchor, true
	case v.shared:
		w.anchors++
		v.anchor = fmt.Sprintf("a%d", w.anchors)
		return "&" + v.anchor + " ", false
	}
	return "", false
}

// block writes what follows a key's colon or an item's dash, to the end of its last line.
func (w *writer) block(v *value, indent int, inList bool) {
	property, alias := w.property(v)
	if v.exact {
		w.exact++
		defer func() { w.exact-- }()
	}
	collection := v.isMap || v.isList
	switch {
	case alias:
		w.out.WriteString(" " + property + w.comment() + "\n")
	case collection && (len(v.items) == 0 || w.oneIn(7)):
		w.out.WriteString(" " + property)
		w.flowCollection(v, indent+2, w.oneIn(3))
		w.out.WriteString(w.comment() + "\n")
	case collection && inList && property == "" && !w.oneIn(8):
		pad := 1 + w.IntN(3)*w.IntN(2)
		w.out.WriteString(strings.Repeat(" ", pad))
		w.entries(v, indent+1+pad, true)
	case collection:
		step := pick(w.Rand, 2, 2, 2, 4, 1, 3)
		if v.isList && !inList && w.oneIn(2) {
			step = 0
		}
		w.out.WriteString(strings.TrimRight(" "+property, " ") + w.comment() + "\n")
		w.entries(v, indent+step, false)
	case v.bare == "null" && w.oneIn(2):
		w.out.WriteString(strings.TrimRight(" "+property, " ") + w.comment() + "\n")
	case v.bare == "" && w.exact == 0 && isBlockable(v.text) && (strings.Contains(v.text, "\n") || w.oneIn(12)):
		w.out.WriteString(" " + property)
		w.blockScalar(v.text, indent)
	default:
		w.out.WriteString(" " + property + w.scalar(v, indent+2) + w.comment() + "\n")
	}
}

// entries writes a block collection. If started is set, the first entry's margin is written already.
func (w *writer) entries(v *value, indent int, started bool) {
	margin := strings.Repeat(" ", indent)
	begin := func() {
		if !started {
			w.gap(indent)
			w.out.WriteString(margin)
		}
		started = false
	}
	for i, item := range v.items {
		begin()
		switch {
		case v.isList:
			w.out.WriteString("-")
		case v.keys[i] == mergeKey:
			w.out.WriteString(pick(w.Rand, "<<:", "!!merge <<:"))
		case w.oneIn(40):
			w.out.WriteString("? " + w.key(v.keys[i]) + "\n" + margin + ":")
		default:
			w.out.WriteString(w.key(v.keys[i]) + pick(w.Rand, ":", ":", ":", ":", " :"))
		}
		w.block(item, indent, v.isList)
	}
}

func (w *writer) flowCollection(v *value, indent int, tall bool) {
	opening, closing, lead := "{", "}", ""
	if v.isList {
		opening, closing = "[", "]"
	}
	if tall {
		lead = "\n" + strings.Repeat(" ", indent)
	}
	w.out.WriteString(opening)
	separator := lead
	entry := func(key string, item *value) {
		w.out.WriteString(separator + key)
		property, alias := w.property(item)
		w.out.WriteString(property)
		switch {
		case alias:
			w.out.WriteString(" ")
		case item.isMap || item.isList:
			w.flowCollection(item, indent+2, tall && w.oneIn(2))
		case item.bare != "null" || key == "" || w.oneIn(2):
			w.out.WriteString(w.scalar(item, indent))
		}
		separator = ", "
		if tall {
			separator = "," + w.comment() + lead
		}
	}
	for i, item := range v.items {
		if v.isList {
			entry("", item)
		} else {
			entry(w.key(v.keys[i])+": ", item)
		}
	}
	if len(v.items) > 0 && w.oneIn(6) {
		w.out.WriteString(",")
	}
	w.out.WriteString(lead + closing)
}

func (w *writer) key(s string) string {
	if s == mergeKey || isPlain(s) && !w.oneIn(10) {
		return s
	}
	return quote(s)
}

func (w *writer) scalar(v *value, indent int) string {
	fold := func(s string) string {
		if w.oneIn(2) {
			// A quoted scalar's later lines may even start in the first column.
			margin := strings.Repeat(" ", indent)
			if !isPlain(s) && w.oneIn(3) {
				margin = ""
			}
			return strings.Replace(s, "x ", "x\n"+margin, 1)
		}
		return s
	}
	switch {
	case v.bare != "":
		return v.bare
	case isPlain(v.text) && !w.oneIn(4):
		return pick(w.Rand, "", "", "", "", "", "!!str ") + fold(v.text)
	case !strings.ContainsAny(v.text, "\n\t") && w.oneIn(2):
		return fold("'" + strings.ReplaceAll(v.text, "'", "''") + "'")
	default:
		return fold(quote(v.text))
	}
}

// blockScalar does not keep the text's exact value, since tests go by what the input parses to.
func (w *writer) blockScalar(s string, indent int) {
	step := 1 + w.IntN(3)
	w.out.WriteString(pick(w.Rand, "|", ">") + pick(w.Rand, "", "-", "+") + pick(w.Rand, "", "", fmt.Sprint(step)) + w.comment() + "\n")
	for line := range strings.Lines(s) {
		w.out.WriteString(strings.Repeat(" ", indent+step) + strings.TrimSuffix(line, "\n") + "\n")
	}
	w.out.WriteString(pick(w.Rand, "", "", "\n", strings.Repeat(" ", indent+step+2)+"\n"))
}

func isBlockable(s string) bool { return s != "" && s[0] != ' ' && s[0] != '\n' && s[0] != '\t' }

func isPlain(s string) bool {
	return len(s) > 3 && s != "true" && s[0] > '9' && !strings.ContainsAny(s, "\n\t\"'#:,[]{}?|>@`\\") && s[len(s)-1] != ' '
}

func quote(s string) string {
	quoted, _ := json.Marshal(s) // A string always encodes.
	return string(quoted)
}
