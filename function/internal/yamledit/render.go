package yamledit

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const defaultStep = "  "

// style writes new nodes to suit the text around them. kyaml's encoder cannot: it has one layout, and no way to start
// at a column.
type style struct {
	eol string
	// step is one level of indentation.
	step string
	// flow collections are written over several lines if tall is set, and json quotes every string.
	flow, tall, json bool
	// literals allows | blocks, and written collects them if it is set.
	literals bool
	written  *blocks
}

// writer builds text in a style.
type writer struct {
	style
	strings.Builder
}

// entries writes a collection's content. Each entry but the first starts with the margin, and the last has no line end.
func (w *writer) entries(kind yaml.Kind, content []*yaml.Node, margin string) {
	for i := 0; i < len(content); i++ {
		if i > 0 {
			w.WriteString(w.separator(margin))
		}
		if kind == yaml.SequenceNode {
			w.item(content[i], margin)
			continue
		}
		w.key(content[i], margin)
		i++
		w.value(content[i], margin)
	}
}

func (s style) separator(margin string) string {
	switch {
	case !s.flow:
		return s.eol + margin
	case s.tall:
		return "," + s.eol + margin
	default:
		return ", "
	}
}

// isBlock reports whether a node is written on lines of its own.
func (s style) isBlock(n *yaml.Node) bool { return !s.flow && len(n.Content) > 0 }

func (w *writer) item(n *yaml.Node, margin string) {
	if !w.flow {
		w.WriteString("- ")
		margin += "  "
	}
	w.node(n, margin)
}

func (w *writer) key(n *yaml.Node, margin string) {
	text := w.inline(n)
	if len(text) > yamlscan.LongestKey && !w.json {
		text = "? " + text + w.eol + margin
	}
	w.WriteString(text)
	w.WriteByte(':')
}

// value writes what follows a key's colon.
func (w *writer) value(n *yaml.Node, margin string) {
	if w.isBlock(n) {
		margin = w.below(n, margin)
		w.WriteString(w.eol + margin)
	} else {
		w.WriteByte(' ')
	}
	w.node(n, w.inside(n, margin))
}

// inside is the margin for a value that starts on the line of its key.
func (s style) inside(n *yaml.Node, margin string) string {
	if s.isLiteral(n) {
		return margin + s.step
	}
	return margin
}

// below is the margin of a block collection that is the value of a key at the given margin.
func (s style) below(n *yaml.Node, margin string) string {
	if n.Kind == yaml.SequenceNode {
		return margin
	}
	return margin + s.step
}

// node writes a node that starts at the current position.
func (w *writer) node(n *yaml.Node, margin string) {
	switch {
	case w.isBlock(n):
		w.entries(n.Kind, n.Content, margin)
	case w.isLiteral(n):
		w.literal(n.Value, margin)
	case n.Kind == yaml.ScalarNode:
		w.WriteString(w.scalar(n))
	default:
		opening, closing := "{", "}"
		if n.Kind == yaml.SequenceNode {
			opening, closing = "[", "]"
		}
		if w.tall && len(n.Content) > 0 {
			opening, closing = opening+w.eol+margin+w.step, w.eol+margin+closing
		}
		w.WriteString(opening)
		w.entries(n.Kind, n.Content, margin+w.step)
		w.WriteString(closing)
	}
}

// inline is a node's text on one line.
func (s style) inline(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode {
		return s.scalar(n)
	}
	s.flow, s.tall = true, false
	return s.text(n, "")
}

func (s style) text(n *yaml.Node, margin string) string {
	w := writer{style: s}
	w.node(n, margin)
	return w.String()
}

// scalar keeps the type that a scalar has under any parser: what was quoted stays so, and 0123 or yes stay bare.
func (s style) scalar(n *yaml.Node) string {
	switch {
	case n.Style&yaml.TaggedStyle != 0 && n.Tag != yaml.NodeTagString:
		tag := n.Tag
		if !strings.HasPrefix(tag, "!") {
			tag = "!<" + tag + ">"
		}
		return tag + " " + quote(n.Value)
	case n.Style == 0 && n.Value == "":
		return "null"
	case n.Style == 0 && (!yamlnode.IsString(n) || n.Tag == "!!timestamp" || !s.json && yamlnode.IsWord(n.Value)):
		return n.Value
	default:
		return quote(n.Value)
	}
}

// quote writes a string with only the escapes that YAML and JSON share.
func quote(s string) string {
	var b strings.Builder
	b.Grow(len(s) + len(`""`))
	b.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case unicode.IsPrint(r) || utf16.RuneLen(r) > 1:
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
