package yamledit

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// plan holds a revision for each map or list whose value changes. Making it leaves the tree alone,
// so every copy that it takes has the old value.
type plan struct {
	Editor
	revisions map[*yaml.Node]*revision
}

// revision is what happens to one collection's content. Indexes are those of yaml.Node.Content.
type revision struct {
	replace map[int]*yaml.Node
	// drop holds the first index of each entry that goes.
	drop map[int]bool
	add  []*yaml.Node
}

func (r *revision) set(i int, n *yaml.Node) {
	if r.replace == nil {
		r.replace = map[int]*yaml.Node{}
	}
	r.replace[i] = n
}

func (r *revision) remove(i int) {
	if r.drop == nil {
		r.drop = map[int]bool{}
	}
	r.drop[i] = true
}

// discards reports whether the node at an index of n's content is dropped or replaced. r may be nil.
func (r *revision) discards(n *yaml.Node, i int) bool {
	return r != nil && (r.drop[i-i%entryWidth(n)] || r.replace[i] != nil)
}

// planValue plans the edits of one value. It returns the value's replacement, or nil if it is changed in place or gone.
// A shared value is one that others see too, so it is copied first.
func (p plan) planValue(old *yaml.Node, e *Edits, shared bool) (fresh *yaml.Node, gone bool) {
	if e.gradual {
		e = difference(old, e.value)
	}
	switch {
	case e.value != nil || e.remove:
		return e.value, e.value == nil
	case len(e.items) > 0 && !yamlnode.IsList(old):
		old = yamlnode.List()
	case !yamlnode.IsMap(old) && !yamlnode.IsList(old):
		old = yamlnode.Map()
	case shared || old.Kind == yaml.AliasNode:
		old = p.writeOut(old)
	default:
		r := p.revise(old, e)
		if len(r.drop)*entryWidth(old) < len(old.Content) {
			return nil, e.removeIfEmpty && len(r.add) == 0 && len(r.drop) > 0 && onlyEmptyMergesRemain(old, r)
		}
		// With no entry left to stand beside, the collection is written anew.
		fresh = &yaml.Node{Kind: old.Kind, Tag: old.Tag, Content: r.add}
		return fresh, e.removeIfEmpty && len(fresh.Content) == 0
	}
	p.Apply(&Parsed{Root: old}, e)
	return old, e.removeIfEmpty && len(old.Content) == 0
}

// revise plans the edits below a collection, in place.
func (p plan) revise(n *yaml.Node, e *Edits) *revision {
	r := &revision{add: slices.Clip(e.items)}
	p.revisions[n] = r
	width, merges := entryWidth(n), mergesOf(n)
	var gone map[*Edits]bool
	// Of a repeated key the last entry counts, so that is planned first. The earlier ones get the same edits.
	for i := len(n.Content) - width; i >= 0; i -= width {
		below := e.find(stepOf(n, i))
		if below == nil || width == 2 && yamlnode.IsMerge(n.Content[i]) {
			continue
		}
		if merges.overrides(n, i) || gone[below] {
			r.remove(i)
			continue
		}
		below.held = true
		switch fresh, isGone := p.planValue(n.Content[i+width-1], below, false); {
		case isGone:
			r.remove(i)
			if gone == nil {
				gone = map[*Edits]bool{}
			}
			gone[below] = true
		case fresh != nil:
			r.set(i+width-1, fresh)
			if width == 2 && !yamlnode.IsString(n.Content[i]) {
				r.set(i, yamlnode.String(below.step.Key))
			}
		}
	}
	if width == 2 {
		p.reviseAbsent(n, e, merges, gone)
	}
	return r
}

// reviseAbsent plans the edits of keys that a map lacks or merges. gone holds those of its own keys that go.
func (p plan) reviseAbsent(n *yaml.Node, e *Edits, merges merges, gone map[*Edits]bool) {
	r, unmerge := p.revisions[n], false
	for _, below := range e.below {
		merged, isGone := merges.values[below.step.Key], gone[below]
		if !below.held {
			var fresh *yaml.Node
			if fresh, isGone = p.planValue(merged, below, true); !isGone {
				r.add = append(r.add, yamlnode.String(below.step.Key), fresh)
			}
		}
		below.held = false
		// A merged key would show again when ours goes.
		unmerge = unmerge || merged != nil && (isGone || merges.mayStayLast)
	}
	if unmerge {
		p.unmerge(n, e, merges)
	}
}

// writeOut copies a value that others see too.
func (p plan) writeOut(n *yaml.Node) *yaml.Node {
	return yamlnode.Copy(n, func(key string) bool { return p.Omit != nil && p.Omit(key) })
}

// carryOut makes the plan's changes in the tree.
func (p plan) carryOut() {
	for n, r := range p.revisions {
		content := make([]*yaml.Node, 0, len(n.Content)+len(r.add))
		for i, child := range n.Content {
			if fresh := r.replace[i]; fresh != nil {
				fresh.LineComment = child.LineComment
				child = fresh
			}
			if !r.drop[i-i%entryWidth(n)] {
				content = append(content, child)
			}
		}
		content = append(content, r.add...)
		n.Content = content
	}
}

// entryWidth is how many nodes of a collection's content make one entry.
func entryWidth(n *yaml.Node) int {
	if n.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// stepOf is the step into the entry that starts at an index of a collection's content.
func stepOf(n *yaml.Node, i int) yamlnode.Step {
	if n.Kind == yaml.MappingNode {
		return yamlnode.Step{Key: yamlnode.Resolve(n.Content[i]).Value}
	}
	return yamlnode.Step{Index: i, InList: true}
}
