package yamledit

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// merges is what a map's merge keys bring. It is zero for a map without any.
type merges struct {
	// alone is the map with only its merge keys, and values is what that holds.
	alone  *yaml.Node
	values map[string]*yaml.Node
	// last holds, for each merged key, the index of the last merge key that brings it.
	last map[string]int
	// mayStayLast is set if a merge ends in a block scalar. At the very end of a text, no entry can be added after that.
	mayStayLast bool
}

func mergesOf(n *yaml.Node) merges {
	if !yamlnode.HasMerge(n) {
		return merges{}
	}
	m := merges{alone: yamlnode.Map(), last: map[string]int{}}
	for i := 0; i < len(n.Content); i += 2 {
		if !yamlnode.IsMerge(n.Content[i]) {
			continue
		}
		merge := &yaml.Node{Kind: yaml.MappingNode, Content: n.Content[i : i+2]}
		for key := range yamlnode.Entries(merge) {
			m.last[key.Value] = i
		}
		m.alone.Content = append(m.alone.Content, merge.Content...)
		m.mayStayLast = m.mayStayLast || isBlockScalar(lastLeaf(merge))
	}
	m.values = yamlnode.ByKey(m.alone)
	return m
}

// overrides reports whether a later merge brings the key at an index of the map's content, whose entry then counts for nothing.
func (m merges) overrides(n *yaml.Node, i int) bool { return m.last[stepOf(n, i).Key] > i }

// unmerge replaces a map's merge keys by the entries that they bring and that no edit is about.
func (p plan) unmerge(n *yaml.Node, e *Edits, m merges) {
	r, held := p.revisions[n], map[yamlnode.Step]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		if yamlnode.IsMerge(n.Content[i]) || m.overrides(n, i) {
			r.remove(i)
		} else {
			held[stepOf(n, i)] = true
		}
	}
	var kept []*yaml.Node
	for key, value := range yamlnode.Entries(p.writeOut(m.alone)) {
		if step := (yamlnode.Step{Key: key.Value}); !held[step] && e.find(step) == nil {
			kept = append(kept, key, value)
		}
	}
	r.add = slices.Concat(kept, r.add)
}

// onlyEmptyMergesRemain reports whether all that is left of a map is merge keys that bring no entry.
func onlyEmptyMergesRemain(n *yaml.Node, r *revision) bool {
	for i := 0; i < len(n.Content); i += entryWidth(n) {
		if !r.drop[i] && (n.Kind != yaml.MappingNode || !yamlnode.IsMerge(n.Content[i])) {
			return false
		}
	}
	return len(mergesOf(n).values) == 0
}

func lastLeaf(n *yaml.Node) *yaml.Node {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return n
}
