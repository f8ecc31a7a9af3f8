package manifest

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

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
	json, hasHiddenStrings := text.Text, false
	if s.form == yamlscan.JSON {
		text, hasHiddenStrings = yamlscan.JSONAsYAML(text)
		// The parser refuses a tab around the outermost braces.
		text.Text = strings.ReplaceAll(text.Text, "\t", " ")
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
	if hasHiddenStrings {
		restoreStrings(p.Root, gjson.Parse(json))
		// Edits must count lines as the parser did.
		p.Source, _ = yamlscan.JSONAsYAML(p.Source)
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
