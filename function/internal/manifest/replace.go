package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// replace puts a new node in the place of the one at an index of a collection's content.
func (s *splicer) replace(n *yaml.Node, i int, fresh *yaml.Node, shape layout) {
	old, end := n.Content[i], s.end(n, i)
	// A comment needs no space after a quote or a bracket, but does after what is written now.
	pad := ""
	if s.at(end) == '#' {
		pad = " "
	}
	switch {
	case n.Kind == yaml.SequenceNode:
		start := s.start(old)
		margin := shape.margin
		if !shape.flow {
			margin = strings.Repeat(" ", start-s.lineStart(start))
		}
		s.put(start, end, shape.text(fresh, margin)+pad)
	case i%2 == 0:
		if s.at(end) == ':' && !s.blankAt(end+1) {
			shape.json = true
		}
		s.put(s.start(old), end, shape.inline(fresh)+pad)
	case !shape.isBlock(fresh) && !isBlank(old) && (len(old.Content) == 0 || isFlow(old)):
		shape.json = shape.json || fresh.Kind == yaml.ScalarNode && !s.blankAt(s.start(old)-1)
		s.put(s.start(old), end, shape.text(fresh, shape.margin)+pad)
	default:
		s.replaceFromColon(n, i, fresh, shape, pad)
	}
}

// replaceFromColon replaces a map's value where the old or the new one does not simply follow the key on its line.
func (s *splicer) replaceFromColon(n *yaml.Node, i int, fresh *yaml.Node, shape layout, pad string) {
	end := s.end(n, i)
	start, found := s.colonEnd(n, i-1)
	colon := ""
	switch {
	case found:
	case shape.flow:
		if colon = ":"; s.endsBlank(n, i-1) {
			colon = " :"
		}
		// Only a short key on one line can do without a question mark.
		entry := s.entryStart(n, i-1)
		if key := s.text[entry:start]; s.at(entry) != '?' && (len(key) > longestKey || strings.ContainsAny(key, lineBreaks)) {
			s.put(entry, entry, "? ")
		}
	default:
		colon = s.eol + shape.margin + ":"
	}
	if !shape.isBlock(fresh) {
		s.put(start, end, colon+" "+shape.text(fresh, shape.margin)+pad)
		return
	}
	// A comment after the old value stays on the key's line.
	lineEnd, _ := s.lineEnd(end)
	var b strings.Builder
	b.WriteString(colon + pad)
	if comment := s.text[end:lineEnd]; strings.TrimSpace(comment) != "" {
		b.WriteString(comment)
	}
	shape.value(&b, fresh, shape.margin)
	s.put(start, lineEnd, b.String())
}
