package yamledit

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// CutList is a list whose items were cut out with yamlscan, and never parsed together.
type CutList struct {
	// Source ends where the segment that holds the list does.
	yamlscan.Source
	// Items has at least one.
	Items []yamlscan.Span
	Form  yamlscan.Form
}

// Splices drops the items at some indexes, and adds new ones at the end.
func (c CutList) Splices(dropped func(i int) bool, add []*yaml.Node) []Splice {
	flow := c.Form == yamlscan.JSON
	shape := layout{
		source: &c.Source,
		style:  style{eol: c.EOL, step: defaultStep, flow: flow, json: flow, literals: true},
		kind:   yaml.SequenceNode,
		count:  len(c.Items),
		start:  func(i int) int { return c.SkipSpace(c.Items[i].Start) },
		end: func(i int) int {
			return len(strings.TrimSuffix(strings.TrimSuffix(c.Text[:c.Items[i].End], "\n"), "\r"))
		},
		// An item's trailing blank lines and comments are part of it, so a block scalar cannot take in more.
		blockScalar: func(int) bool { return false },
		blank:       func(int) bool { return false },
		dropped:     dropped,
		before:      -1,
	}
	shape.margin, shape.tall = c.Margin(shape.start(shape.count - 1))
	shape.tall = shape.tall && flow
	return shape.rewrite(add)
}
