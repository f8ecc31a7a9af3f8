package yamlnode

import (
	"iter"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// shortMap is the length of content up to which searching a map is cheaper than indexing it.
const shortMap = 32

// IsMerge reports whether a key is the merge key.
func IsMerge(key *yaml.Node) bool { return key.Value == "<<" && key.ShortTag() == yaml.MergeTag }

// byPrecedence visits each entry that a map holds or merges, the strongest first, until visit returns false.
//
// kubectl assigns a map's entries in the order they are written, so a later key overrides an earlier one, and a merge
// overrides the keys before it. Only within one merge key's list does the first map win.
func byPrecedence(n *yaml.Node, visit func(key, value *yaml.Node) bool) bool {
	if !IsMap(n) {
		return true
	}
	content := Resolve(n).Content
	for i := len(content) - 2; i >= 0; i -= 2 {
		if !IsMerge(content[i]) {
			if !visit(content[i], content[i+1]) {
				return false
			}
			continue
		}
		sources := content[i+1 : i+2]
		if IsList(sources[0]) {
			sources = Resolve(sources[0]).Content
		}
		for _, source := range sources {
			if !byPrecedence(source, visit) {
				return false
			}
		}
	}
	return true
}

// entry finds the entry that counts for a key.
func entry(n *yaml.Node, name string) (key, value *yaml.Node) {
	byPrecedence(n, func(k, v *yaml.Node) bool {
		if Resolve(k).Value == name {
			key, value = k, v
		}
		return key == nil
	})
	return key, value
}

// Entries yields each key of a map with the value that counts, in the order in which those are written or merged.
func Entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		content := effective(n)
		for i := 0; i < len(content); i += 2 {
			if !yield(Resolve(content[i]), Resolve(content[i+1])) {
				return
			}
		}
	}
}

// effective is a map's content without merge keys and overridden entries.
func effective(n *yaml.Node) []*yaml.Node {
	if !IsMap(n) {
		return nil
	}
	if !HasMerge(n) && Repeats(n) == nil {
		return Resolve(n).Content
	}
	var content []*yaml.Node
	taken := map[string]bool{}
	byPrecedence(n, func(key, value *yaml.Node) bool {
		if name := Resolve(key).Value; !taken[name] {
			taken[name] = true
			content = append(content, value, key)
		}
		return true
	})
	slices.Reverse(content)
	return content
}

// HasMerge reports whether a map has a merge key.
func HasMerge(n *yaml.Node) bool {
	content := ownContent(n)
	for i := 0; i < len(content); i += 2 {
		if IsMerge(content[i]) {
			return true
		}
	}
	return false
}

func ownContent(n *yaml.Node) []*yaml.Node {
	if !IsMap(n) {
		return nil
	}
	return Resolve(n).Content
}

// mayMerge reports whether a tree has a merge key, or an alias that may lead to one.
func mayMerge(n *yaml.Node) bool {
	return n != nil && (HasMerge(n) || n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, mayMerge))
}

// MergesFirst moves each map's merge keys before its other keys, in a copy of the tree. A map's own key then wins over a
// merged one wherever it stood, which is how kustomize and kpt read a function's config.
func MergesFirst(root *yaml.Node) *yaml.Node {
	if !mayMerge(root) {
		return root
	}
	anchors := map[*yaml.Node]*yaml.Node{}
	var reorder func(n *yaml.Node) *yaml.Node
	reorder = func(n *yaml.Node) *yaml.Node {
		if n == nil || anchors[n] != nil {
			return anchors[n]
		}
		c := *n
		if n.Anchor != "" {
			anchors[n] = &c
		}
		c.Alias, c.Content = reorder(n.Alias), slices.Clone(n.Content)
		for i, child := range c.Content {
			c.Content[i] = reorder(child)
		}
		for i := 0; n.Kind == yaml.MappingNode && i < len(c.Content); i += 2 {
			if IsMerge(c.Content[i]) {
				c.Content = slices.Concat(c.Content[i:i+2], c.Content[:i], c.Content[i+2:])
			}
		}
		return &c
	}
	return reorder(root)
}
