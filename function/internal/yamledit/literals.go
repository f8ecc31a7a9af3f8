package yamledit

import (
	"slices"
	"strings"
	"unicode"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// isLiteral reports whether a node is written as a | block. Text that would need an indicator of indentation, or that
// an editor could change unseen, is quoted instead.
func (s style) isLiteral(n *yaml.Node) bool {
	if n.Style != yaml.LiteralStyle || !s.literals || s.flow || s.json {
		return false
	}
	text := n.Value
	return strings.Contains(text, "\n") && text[0] != ' ' && text[0] != '\n' &&
		!strings.HasSuffix(text, "\n\n") && !strings.Contains(text+"\n", " \n") &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
}

// literal writes a | block whose lines start with the margin. The last has no line end.
func (w *writer) literal(text, margin string) {
	start := w.Len()
	lines, endsLine := strings.CutSuffix(text, "\n")
	w.WriteString("|")
	if !endsLine {
		w.WriteString("-")
	}
	for line := range strings.SplitSeq(lines, "\n") {
		w.WriteString(w.eol)
		if line != "" {
			w.WriteString(margin + line)
		}
	}
	if w.written != nil {
		w.written.add(w.String()[start:], len(margin))
	}
}

// blocks holds the text of each | block that was written, with the indentation of its lines.
type blocks map[string]int

func (b *blocks) add(text string, indent int) {
	if *b == nil {
		*b = blocks{}
	}
	(*b)[text] = indent
}

// literalsEnd reports whether each | block that was written ends where it should. A block takes in an indented comment
// or a line of spaces that follows it, and loses its last line end at the very end of a text.
func (s *splicer) literalsEnd() bool {
	if len(s.written) == 0 {
		return true
	}
	changes := Changes(&s.Source, slices.Clone(s.splices))
	result := s.With(Changed(s.Text, changes))
	shift := 0
	for _, change := range changes {
		// Inside a change, the writer decides what follows a block, so only one at its end is in doubt.
		text := strings.TrimRight(change.New, " \r\n")
		end := change.Start + shift + len(text)
		shift += len(change.New) - (change.End - change.Start)
		for i := range text {
			if text[i] != '|' {
				continue
			}
			indent, written := s.written[text[i:]]
			if written && (end == len(result.Text) || result.BlockScalarEnd(end-len(text[i:]), indent-1) != end) {
				return false
			}
		}
	}
	return true
}
