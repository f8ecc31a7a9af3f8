package manifest

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// plan holds a revision for each map or list whose value changes. Making it leaves the tree alone,
// so every copy that it takes has the old value.
type plan map[*yaml.Node]*revision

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

// fulfil plans a wish for a value. It returns the value's replacement, or nil if it is changed in place or gone.
// A shared value is one that others see too, so it is copied first.
func (p plan) fulfil(old *yaml.Node, w *wish, shared bool) (fresh *yaml.Node, gone bool) {
	switch {
	case w.remove || w.value != nil:
		return w.value, w.remove
	case !yamlnode.IsMap(old) && !yamlnode.IsList(old):
		old = yamlnode.Map()
	case shared || old.Kind == yaml.AliasNode:
		old = writeOut(old)
	default:
		r := p.revise(old, w)
		if len(r.drop)*entryWidth(old) < len(old.Content) {
			return nil, w.transient && len(r.add) == 0 && len(r.drop) > 0 && onlyEmptyMergesRemain(old, r)
		}
		// With no entry left to stand beside, the collection is written anew.
		fresh = &yaml.Node{Kind: old.Kind, Tag: old.Tag, Content: r.add}
		return fresh, w.transient && len(fresh.Content) == 0
	}
	private := plan{}
	private.revise(old, w)
	private.carryOut()
	return old, w.transient && len(old.Content) == 0
}

// onlyEmptyMergesRemain reports whether all that is left of a map is merge keys that bring no entry.
func onlyEmptyMergesRemain(n *yaml.Node, r *revision) bool {
	for i := 0; i < len(n.Content); i += entryWidth(n) {
		if !r.drop[i] && !yamlnode.IsMerge(n.Content[i]) {
			return false
		}
	}
	return len(inherited(n).Content) == 0
}

// revise plans the wishes below a collection, in place.
func (p plan) revise(n *yaml.Node, w *wish) *revision {
	r := &revision{add: w.add}
	p[n] = r
	width := entryWidth(n)
	for i := 0; i < len(n.Content); i += width {
		step := stepOf(n, i)
		below := w.find(step)
		if below == nil {
			continue
		}
		below.held = true
		fresh, gone := p.fulfil(n.Content[i+width-1], below, false)
		switch {
		case gone:
			r.remove(i)
		case fresh != nil:
			r.set(i+width-1, fresh)
			if width == 2 && !yamlnode.IsString(n.Content[i]) {
				r.set(i, yamlnode.String(step.Key))
			}
		}
	}
	if width == 2 {
		p.reviseAbsent(n, w)
	}
	return r
}

// reviseAbsent plans the wishes for keys that a map does not hold itself, and deals with the keys that it merges.
func (p plan) reviseAbsent(n *yaml.Node, w *wish) {
	r, unmerge := p[n], false
	var merged map[string]*yaml.Node
	if yamlnode.Merged(n) != nil {
		merged = map[string]*yaml.Node{}
		for key, value := range yamlnode.Entries(inherited(n)) {
			merged[key.Value] = value
		}
		// A merged key would show again when ours goes. Kubernetes' parser also lets it override a key before the merge.
		for i, beforeMerge := len(n.Content)-2, false; i >= 0; i -= 2 {
			beforeMerge = beforeMerge || yamlnode.IsMerge(n.Content[i])
			step := stepOf(n, i)
			unmerge = unmerge || w.find(step) != nil && merged[step.Key] != nil && (r.drop[i] || beforeMerge)
		}
	}
	for _, below := range w.below {
		if below.held {
			continue
		}
		old := merged[below.step.Key]
		if fresh, gone := p.fulfil(old, below, true); gone {
			unmerge = unmerge || old != nil
		} else {
			r.add = append(r.add, yamlnode.String(below.step.Key), fresh)
		}
	}
	if unmerge {
		r.unmerge(n, w)
	}
}

// unmerge replaces a map's merge keys by the entries that they bring and that no wish is about.
func (r *revision) unmerge(n *yaml.Node, w *wish) {
	held := map[yamlnode.Step]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		held[stepOf(n, i)] = true
		if yamlnode.IsMerge(n.Content[i]) {
			r.remove(i)
		}
	}
	var kept []*yaml.Node
	for key, value := range yamlnode.Entries(writeOut(inherited(n))) {
		if step := (yamlnode.Step{Key: key.Value}); !held[step] && w.find(step) == nil {
			kept = append(kept, key, value)
		}
	}
	r.add = slices.Concat(kept, r.add)
}

// inherited is a map of what n's merge keys bring.
func inherited(n *yaml.Node) *yaml.Node {
	merges, entries := yamlnode.Map(), yamlnode.Map()
	for i := 0; i < len(n.Content); i += 2 {
		if yamlnode.IsMerge(n.Content[i]) {
			merges.Content = append(merges.Content, n.Content[i], n.Content[i+1])
		}
	}
	for key, value := range yamlnode.Entries(merges) {
		entries.Content = append(entries.Content, key, value)
	}
	return entries
}

// writeOut copies a shared value. A host may have added its own keys to it, which must not spread.
func writeOut(n *yaml.Node) *yaml.Node { return yamlnode.Copy(n, meta.IsBookkeeping) }

// carryOut makes the plan's changes in the tree.
func (p plan) carryOut() {
	for n, r := range p {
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
