package manifest

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// longestKey is what the parser takes as a key without a question mark before it.
const longestKey = 1000

// style writes new nodes to suit the text around them. kyaml's encoder cannot: it has one layout, and no way to start
// at a column.
type style struct {
	eol string
	// step is one level of indentation.
	step string
	// flow collections are written over several lines if tall is set, and json quotes every string.
	flow, tall, json bool
}

// entries writes a collection's content. Each entry but the first starts with the margin, and the last has no line end.
func (s style) entries(b *strings.Builder, kind yaml.Kind, content []*yaml.Node, margin string) {
	for i := 0; i < len(content); i++ {
		if i > 0 {
			b.WriteString(s.separator(margin))
		}
		if kind == yaml.SequenceNode {
			s.item(b, content[i], margin)
			continue
		}
		s.key(b, content[i], margin)
		i++
		s.value(b, content[i], margin)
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

func (s style) item(b *strings.Builder, n *yaml.Node, margin string) {
	if !s.flow {
		b.WriteString("- ")
		margin += "  "
	}
	s.node(b, n, margin)
}

func (s style) key(b *strings.Builder, n *yaml.Node, margin string) {
	text := s.inline(n)
	if len(text) > longestKey && !s.json {
		text = "? " + text + s.eol + margin
	}
	b.WriteString(text)
	b.WriteByte(':')
}

// value writes what follows a key's colon.
func (s style) value(b *strings.Builder, n *yaml.Node, margin string) {
	if s.isBlock(n) {
		margin = s.below(n, margin)
		b.WriteString(s.eol + margin)
	} else {
		b.WriteByte(' ')
	}
	s.node(b, n, margin)
}

// below is the margin of a block collection that is the value of a key at the given margin.
func (s style) below(n *yaml.Node, margin string) string {
	if n.Kind == yaml.SequenceNode {
		return margin
	}
	return margin + s.step
}

// node writes a node that starts at the current position.
func (s style) node(b *strings.Builder, n *yaml.Node, margin string) {
	switch {
	case s.isBlock(n):
		s.entries(b, n.Kind, n.Content, margin)
	case n.Kind == yaml.ScalarNode:
		b.WriteString(s.scalar(n))
	default:
		opening, closing := "{", "}"
		if n.Kind == yaml.SequenceNode {
			opening, closing = "[", "]"
		}
		if s.tall && len(n.Content) > 0 {
			opening, closing = opening+s.eol+margin+s.step, s.eol+margin+closing
		}
		b.WriteString(opening)
		s.entries(b, n.Kind, n.Content, margin+s.step)
		b.WriteString(closing)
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
	var b strings.Builder
	s.node(&b, n, margin)
	return b.String()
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
