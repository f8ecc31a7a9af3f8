package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

const defaultStep = "  "

// splice replaces a span of text. Splices at one offset take effect in the order they were made.
type splice struct {
	span
	text string
	// lines marks text that must start a line, even at the end of a file that has no last line end.
	lines bool
}

// splicer carries out a plan on the text of a piece.
type splicer struct {
	*locator
	plan    plan
	splices []splice
}

// splices returns the changes to the file's text that the share comes to.
func (s *share) splices() []splice {
	sp := splicer{locator: newLocator(s.parsed), plan: s.plan()}
	sp.walk(s.node, nil)
	if !s.piece.isJSON() {
		sp.untabGaps()
	}
	for i, local := range sp.splices {
		sp.splices[i].span = span{s.piece.offset(local.start), s.piece.offset(local.end)}
		if local.start < local.end {
			// A span that ends at the hole does not take it in.
			sp.splices[i].end = s.piece.offset(local.end-1) + 1
		}
	}
	return sp.splices
}

func (s *splicer) put(start, end int, text string) {
	s.splices = append(s.splices, splice{span: span{start, end}, text: text})
}

// untabGaps clears the tabs from blank lines and comments after a splice. The parser takes them only after some scalars.
func (s *splicer) untabGaps() {
	for _, made := range s.splices {
		for line, token := made.end, s.skipGap(made.end); line < token; line = s.nextLine(line) {
			if text := s.skipSpace(line); (text < token || token == len(s.text)) && s.startsLine(line) && text > line+s.indentAt(line) {
				s.put(line, text, "")
			}
		}
	}
}

// walk splices inner collections before outer ones, since both may add text at one offset.
func (s *splicer) walk(n, parent *yaml.Node) {
	r := s.plan[n]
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
	shape.before = precedes(n, r)
	s.splices = append(s.splices, shape.rewrite(r.add)...)
	if braceless {
		s.put(s.collectionEnd(n), s.collectionEnd(n), shape.gap(0)+"}")
	}
}

// precedes is the entry before which a map's new keys go, or -1 for the end.
func precedes(n *yaml.Node, r *revision) int {
	if n.Kind != yaml.MappingNode || len(r.add) == 0 {
		return -1
	}
	last := len(n.Content) - 2
	for i := 0; i <= last; i += 2 {
		switch key := n.Content[i].Value; {
		case r.drop[i]:
		case key == "spec" && r.add[0].Value == "metadata" && len(r.add) == 2 && len(inherited(n).Content) == 0,
			// Text after the last key of a list would have to follow its items, which are not in this piece.
			key == itemsKey && i == last && r.add[0].Value == resultsKey:
			return i / 2
		}
	}
	return -1
}

// layout describes how a parsed collection is written.
func (s *splicer) layout(n, parent *yaml.Node) layout {
	width := entryWidth(n)
	shape := layout{
		source: s.source,
		style:  style{eol: s.eol, step: defaultStep, flow: isFlow(n)},
		kind:   n.Kind,
		count:  len(n.Content) / width,
		start:  func(entry int) int { return s.entryStart(n, entry*width) },
		end:    func(entry int) int { return s.end(n, entry*width+width-1) },
		greedy: func(entry int) bool { return endsInBlockScalar(n.Content[entry*width+width-1]) },
		blank:  func(entry int) bool { return s.endsBlank(n, entry*width+width-1) },
	}
	if !shape.flow {
		indent := s.indent(n)
		shape.margin = strings.Repeat(" ", indent)
		if parent != nil && parent.Kind == yaml.MappingNode && indent > s.indent(parent) {
			shape.step = shape.margin[s.indent(parent):]
		}
		return shape
	}
	shape.json = s.at(shape.start(0)) == '"' || n.Kind == yaml.SequenceNode && strings.HasPrefix(s.text[shape.start(0):], `{"`)
	shape.margin, shape.tall = s.margin(shape.start(shape.count - 1))
	if closing, first := s.margin(s.collectionEnd(n) - 1); first && len(closing) < len(shape.margin) {
		shape.step = shape.margin[len(closing):]
	}
	return shape
}
