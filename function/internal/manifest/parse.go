package manifest

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// longestSearched is the size of the largest text that is parsed again and again to find the line of its fault.
const longestSearched = 2 << 20

// parsed is what the parser made of a segment.
type parsed struct {
	yamledit.Parsed
	segment *segment
}

// parse returns the tree of the segment's resource. Only a sound segment is masked.
func (s *segment) parse(mask *FieldMask) (*Tree, *Error) {
	p := yamledit.Parsed{Segment: s.scan()}
	text := p.Source
	if mask != nil && s.Sound && s.items == nil {
		text.Text, p.Masked = p.Segment.Masked(mask)
	}
	if s.form == yamlscan.JSON {
		text.Text = yamlscan.JSONAsYAML(text.Text)
	} else if !strings.HasSuffix(text.Text, "\n") && s.End == len(s.file.source.Text) {
		// kubectl ends the last line, and so a block scalar's value.
		text.Text += "\n"
	}
	decodeText := decode
	if s.Sound {
		decodeText = decodeSound
	}
	var err error
	if p.Root, err = decodeText(text.Text); err != nil {
		line, reason := explain(text, err)
		broken := s.errorAt(line, "the YAML is broken: "+reason)
		broken.Syntax = true
		return nil, broken
	}
	// Only whole values tell whether a repeated key has one value or two.
	if p.Masked && hasRepeats(p.Root) {
		return s.parse(nil)
	}
	return s.adopt(p)
}

func hasRepeats(n *yaml.Node) bool {
	return len(n.Content) > 0 && (yamlnode.Repeats(n) != nil || slices.ContainsFunc(n.Content, hasRepeats))
}

// firstItem is the path of a resource in a segment that starts with its dash.
var firstItem = yamlnode.Path{{InList: true}}

// adopt holds a tree to the limits, which a sound segment is within.
func (s *segment) adopt(p yamledit.Parsed) (*Tree, *Error) {
	if p.Root != nil && !s.Sound {
		var excess *yamlnode.Excess
		if p.Aliased, excess = yamlnode.Measure(p.Root); excess != nil {
			return nil, s.errorAt(excess.Node.Line, excess.Reason)
		}
	}
	tree := &Tree{Root: p.Root, parsed: &parsed{p, s}}
	if s.form == yamlscan.Item {
		tree.Root, tree.base = firstItem.In(p.Root), firstItem
	}
	return tree, nil
}

// decode parses one document. It returns nil for an empty one.
func decode(text string) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, another yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	switch err := decoder.Decode(&another); {
	case err == nil:
		return nil, errors.New("a second document starts without a --- line")
	case !errors.Is(err, io.EOF):
		return nil, err
	}
	return document.Content[0], nil
}

// explain takes a parser's error apart. The parser's line is often that of the enclosing map, or missing, so the line
// returned is the first at which the text fails in this way.
func explain(text yamlscan.Source, failure error) (line int, reason string) {
	reason = strings.TrimPrefix(failure.Error(), "yaml: ")
	if _, err := fmt.Sscanf(reason, "line %d:", &line); err == nil {
		_, reason, _ = strings.Cut(reason, ": ")
	}
	// This is the parser's only message that quotes the text, and what it takes for an alias may be a password.
	if strings.HasPrefix(reason, "unknown anchor") {
		reason = "an alias has no anchor before it; quote a value that starts with *"
	}
	if len(text.Text) > longestSearched {
		return max(line, 1), reason
	}
	starts := append(text.LineStarts(), len(text.Text))
	i := sort.Search(len(starts)-2, func(i int) bool {
		_, err := decode(text.Text[:starts[i+1]])
		return err != nil && err.Error() == failure.Error()
	})
	reason += hint(text.Text[starts[i]:starts[i+1]], reason)
	// YAML takes a no-break space for part of a key or value, so the parser fails only on some later line.
	if strings.Contains(text.Text[:starts[i]], "\u00a0") {
		reason += "; a line above this one has a no-break space, which YAML does not take for a space"
	}
	return i + 1, reason
}

// hint puts the commonest causes, which are hard to see, in plain words.
func hint(line, reason string) string {
	switch content := strings.TrimLeft(line, " \t"); {
	case strings.Contains(line[:len(line)-len(content)], "\t"):
		return "; indent with spaces, not tabs"
	case strings.HasPrefix(reason, "control characters"):
		return `; take it out, or write it in double quotes as an escape such as \e`
	case strings.Contains(line, "{{"):
		return "; this looks like a template, so render it first"
	case strings.HasPrefix(content, "```"):
		return "; take the Markdown fence away"
	case strings.Contains(line, "\u00a0"):
		return "; the line has a no-break space"
	case strings.HasPrefix(reason, "mapping values"), strings.HasPrefix(reason, "did not find expected key"):
		return `; check the indentation of this line and the one before, and quote any value that holds ": "`
	}
	return ""
}
