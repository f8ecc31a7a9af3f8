package yamledit

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// splicer carries out a plan on text.
type splicer struct {
	*locator
	plan plan
	// json is set if all the text is JSON. A part of a YAML text may look like it too.
	json    bool
	splices []Splice
	// literals allows | blocks, and written collects them.
	literals bool
	written  blocks
}

func (s *splicer) spliceAll(p *Parsed) {
	s.walk(p.Root, nil)
	if !s.json {
		s.untabGaps()
	}
}

func (s *splicer) put(start, end int, text string) {
	s.splices = append(s.splices, Splice{Span: span(start, end), Text: text})
}

// untabGaps clears the tabs from blank lines and comments after a splice. The parser takes them only after some scalars.
func (s *splicer) untabGaps() {
	for _, made := range s.splices {
		for line, token := made.End, s.SkipGap(made.End); line < token; line = s.NextLine(line) {
			if text := s.SkipSpace(line); (text < token || token == len(s.Text)) && s.StartsLine(line) && text > line+s.IndentAt(line) {
				s.put(line, text, "")
			}
		}
	}
}

// walk splices inner collections before outer ones, since both may add text at one offset.
func (s *splicer) walk(n, parent *yaml.Node) {
	r := s.plan.revisions[n]
	if r == nil || len(r.add)+len(r.drop)+len(r.replace) == 0 {
		for _, child := range n.Content {
			s.walk(child, n)
		}
		return
	}
	braceless := s.isBraceless(n)
	if braceless {
		s.put(s.start(n), s.start(n), "{")
	}
	shape := s.layout(n, parent)
	for i, child := range n.Content {
		switch {
		case r.drop[i-i%entryWidth(n)]:
		case r.replace[i] != nil:
			s.replace(n, i, r.replace[i], shape)
		default:
			s.walk(child, n)
		}
	}
	shape.dropped = func(entry int) bool { return r.drop[entry*entryWidth(n)] }
	shape.before = s.precedes(n, r)
	s.splices = append(s.splices, shape.rewrite(r.add)...)
	if braceless {
		s.put(s.collectionEnd(n), s.collectionEnd(n), shape.gap(0)+"}")
	}
}

// precedes is the entry before which a map's new key goes, or -1 for the end. It must follow any merge, or that could
// override it.
func (s *splicer) precedes(n *yaml.Node, r *revision) int {
	if n.Kind != yaml.MappingNode || len(r.add) != 2 || s.plan.Precedes == nil || mergesOf(n).values[r.add[0].Value] != nil {
		return -1
	}
	for i := 0; i < len(n.Content); i += 2 {
		if !r.drop[i] && s.plan.Precedes(r.add[0].Value, n.Content[i].Value, i == len(n.Content)-2) {
			return i / 2
		}
	}
	return -1
}

// layout describes how a parsed collection is written.
func (s *splicer) layout(n, parent *yaml.Node) layout {
	width := entryWidth(n)
	shape := layout{
		source:      &s.Source,
		style:       style{eol: s.EOL, step: defaultStep, flow: isFlow(n), literals: s.literals, written: &s.written},
		kind:        n.Kind,
		count:       len(n.Content) / width,
		start:       func(entry int) int { return s.entryStart(n, entry*width) },
		end:         func(entry int) int { return s.end(n, entry*width+width-1) },
		blockScalar: func(entry int) bool { return s.endsInBlockScalar(n, entry*width+width-1) },
		blank:       func(entry int) bool { return s.endsBlank(n, entry*width+width-1) },
	}
	if !shape.flow {
		indent := s.indent(n)
		shape.margin = strings.Repeat(" ", indent)
		if parent != nil && parent.Kind == yaml.MappingNode && indent > s.indent(parent) {
			shape.step = shape.margin[s.indent(parent):]
		}
		return shape
	}
	shape.json = s.json || s.At(shape.start(0)) == '"' || n.Kind == yaml.SequenceNode && strings.HasPrefix(s.Text[shape.start(0):], `{"`)
	shape.margin, shape.tall = s.Margin(shape.start(shape.count - 1))
	shape.tall = shape.tall && !s.isBraceless(n)
	if closing, first := s.Margin(s.collectionEnd(n) - 1); first && len(closing) < len(shape.margin) {
		shape.step = shape.margin[len(closing):]
	}
	return shape
}
