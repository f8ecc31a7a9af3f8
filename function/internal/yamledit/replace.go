package yamledit

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// replace puts a new node in the place of the one at an index of a collection's content.
func (s *splicer) replace(n *yaml.Node, i int, fresh *yaml.Node, shape layout) {
	old, end := n.Content[i], s.end(n, i)
	// A comment needs no space after a quote or a bracket, but does after what is written now.
	pad := ""
	if s.At(end) == '#' {
		pad = " "
	}
	switch {
	case n.Kind == yaml.SequenceNode:
		start, lead, margin := s.start(old), "", shape.margin
		if !shape.flow {
			// An empty item starts right after its dash.
			if isUnwritten(old) {
				lead = " "
			}
			margin = lead + strings.Repeat(" ", start-s.LineStart(start))
		}
		s.put(start, end, lead+shape.text(fresh, margin)+pad)
	case i%2 == 0:
		if s.At(end) == ':' && !s.BlankAt(end+1) {
			shape.json = true
		}
		s.put(s.start(old), end, shape.inline(fresh)+pad)
	case !shape.isBlock(fresh) && !isBlank(old) && (len(old.Content) == 0 || isFlow(old)):
		shape.json = shape.json || fresh.Kind == yaml.ScalarNode && !s.BlankAt(s.start(old)-1)
		s.put(s.start(old), end, shape.text(fresh, shape.inside(fresh, shape.margin))+pad)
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
		colon = ":"
		if s.endsBlank(n, i-1) {
			colon = " :"
		}
		// Only a short key on one line can do without a question mark.
		entry := s.entryStart(n, i-1)
		if key := s.Text[entry:start]; s.At(entry) != '?' && (len(key) > yamlscan.LongestKey || strings.ContainsAny(key, yamlscan.LineBreaks)) {
			s.put(entry, entry, "? ")
		}
	default:
		colon = s.EOL + shape.margin + ":"
	}
	if !shape.isBlock(fresh) {
		s.put(start, end, colon+" "+shape.text(fresh, shape.inside(fresh, shape.margin))+pad)
		return
	}
	// A comment after the old value stays on the key's line.
	lineEnd, _ := s.LineEnd(end)
	b := writer{style: shape.style}
	b.WriteString(colon + pad)
	if comment := s.Text[end:lineEnd]; strings.TrimSpace(comment) != "" {
		// After the colon of an explicit key, kubectl's parser takes no tab.
		b.WriteString(strings.ReplaceAll(comment[:s.SkipSpace(end)-end], "\t", " ") + comment[s.SkipSpace(end)-end:])
	}
	b.value(fresh, shape.margin)
	s.put(start, lineEnd, b.String())
}
