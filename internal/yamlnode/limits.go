package yamlnode

import (
	"fmt"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// The limits that make it safe to walk a tree through its aliases.
const (
	// MaxDepth is how deep maps and lists may nest.
	MaxDepth = 500
	// MaxAliasValues is how many values aliases may add to a document.
	MaxAliasValues = 2_000_000
	// MaxAliasGrowth is how many times its own size aliases may add to a document.
	MaxAliasGrowth = 1000
	// bytesPerValue lets a long scalar count as several values.
	bytesPerValue = 100
)

// Excess tells which node is past which limit.
type Excess struct {
	Node   *yaml.Node
	Reason string
}

// Measure checks a tree against the limits, in time linear in its text, and reports whether it has aliases.
func Measure(root *yaml.Node) (aliased bool, excess *Excess) {
	var m measurer
	m.visit(root, 0)
	return m.added > 0, m.excess
}

type extent struct{ values, height int }

type measurer struct {
	anchors    map[*yaml.Node]extent // the zero extent marks an anchor that is still open
	own, added int
	excess     *Excess
}

func (m *measurer) visit(n *yaml.Node, depth int) extent {
	switch {
	case m.excess != nil:
		return extent{}
	case depth > MaxDepth:
		return m.tooDeep(n)
	case n.Kind == yaml.AliasNode:
		return m.alias(n, depth)
	case n.Anchor != "":
		if m.anchors == nil {
			m.anchors = map[*yaml.Node]extent{}
		}
		m.anchors[n] = extent{}
	}
	size := extent{values: 1 + len(n.Value)/bytesPerValue}
	m.own += size.values
	for _, child := range n.Content {
		inner := m.visit(child, depth+1)
		size = extent{size.values + inner.values, max(size.height, inner.height+1)}
	}
	if n.Anchor != "" {
		m.anchors[n] = size
	}
	return size
}

func (m *measurer) alias(n *yaml.Node, depth int) extent {
	size, seen := m.anchors[n.Alias]
	if !seen {
		// A caller's tree may hold an alias without its anchor.
		size = m.visit(n.Alias, depth+1)
	}
	m.own++
	m.added += size.values
	switch {
	case m.excess != nil:
	case size.values == 0:
		m.excess = &Excess{n, "an alias is inside its own anchor, so its value has no end"}
	case depth+size.height > MaxDepth:
		m.tooDeep(n)
	case m.added > min(MaxAliasValues, MaxAliasGrowth*m.own):
		m.excess = &Excess{n, fmt.Sprintf("aliases expand this document past the limit (%d times its size, or %d values)",
			MaxAliasGrowth, MaxAliasValues)}
	}
	return size
}

func (m *measurer) tooDeep(n *yaml.Node) extent {
	m.excess = &Excess{n, fmt.Sprintf("maps and lists nest deeper than the limit of %d levels", MaxDepth)}
	return extent{}
}
