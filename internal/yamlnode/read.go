// Package yamlnode reads and builds YAML trees by value: aliases and merge keys are followed, as kyaml's own
// accessors do not. Every function takes nil as an absent node.
package yamlnode

import (
	"iter"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Resolve returns the node that n stands for.
func Resolve(n *yaml.Node) *yaml.Node {
	if n != nil && n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether n is absent or null.
func IsNull(n *yaml.Node) bool {
	n = Resolve(n)
	return n == nil || len(n.Content) == 0 && n.ShortTag() == yaml.NodeTagNull
}

// IsMap reports whether n is a map.
func IsMap(n *yaml.Node) bool { return is(n, yaml.MappingNode) }

// IsList reports whether n is a list.
func IsList(n *yaml.Node) bool { return is(n, yaml.SequenceNode) }

// IsScalar reports whether n is a scalar, null included.
func IsScalar(n *yaml.Node) bool { return is(n, yaml.ScalarNode) }

func is(n *yaml.Node, kind yaml.Kind) bool { return n != nil && Resolve(n).Kind == kind }

// IsMerge reports whether a key is the merge key.
func IsMerge(key *yaml.Node) bool { return key.Value == "<<" && key.ShortTag() == yaml.MergeTag }

// IsString reports whether Kubernetes reads n as a string. Its parser has YAML 1.1's booleans, and no dates.
func IsString(n *yaml.Node) bool {
	if !IsScalar(n) {
		return false
	}
	switch n = Resolve(n); n.ShortTag() {
	case yaml.NodeTagNull, yaml.NodeTagBool, yaml.NodeTagInt, yaml.NodeTagFloat:
		return false
	}
	return n.Style != 0 || !isKeyword(n.Value)
}

// IsTrue reports whether n is the boolean true, in any of its spellings.
func IsTrue(n *yaml.Node) bool {
	var value bool
	return IsScalar(n) && n.Decode(&value) == nil && value
}

// Get follows keys down from n.
func Get(n *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		_, n = entry(n, key)
	}
	return Resolve(n)
}

// entry finds a key in a map.
func entry(n *yaml.Node, name string) (key, value *yaml.Node) {
	if !IsMap(n) {
		return nil, nil
	}
	content := Resolve(n).Content
	for i := 0; i < len(content); i += 2 {
		if Resolve(content[i]).Value == name {
			return content[i], content[i+1]
		}
	}
	for _, merged := range Merged(n) {
		if key, value = entry(merged, name); key != nil {
			break
		}
	}
	return key, value
}

// Text is the scalar at keys as it was typed, or "" if there is none.
func Text(n *yaml.Node, keys ...string) string {
	if n = Get(n, keys...); IsNull(n) {
		return ""
	}
	return n.Value
}

// Items is the list at keys, or nil if there is none.
func Items(n *yaml.Node, keys ...string) []*yaml.Node {
	if n = Get(n, keys...); IsList(n) {
		return n.Content
	}
	return nil
}

// Texts is the list of scalars at keys.
func Texts(n *yaml.Node, keys ...string) []string {
	var texts []string
	for _, item := range Items(n, keys...) {
		texts = append(texts, Text(item))
	}
	return texts
}

// Entries yields a map's own entries, then those it merges and does not override.
func Entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if !IsMap(n) {
			return
		}
		content := effective(n)
		for i := 0; i < len(content); i += 2 {
			if !yield(Resolve(content[i]), Resolve(content[i+1])) {
				return
			}
		}
	}
}

// effective is a map's content with its merge keys carried out.
func effective(n *yaml.Node) []*yaml.Node {
	own, merged := Resolve(n).Content, Merged(n)
	if merged == nil {
		return own
	}
	var content []*yaml.Node
	taken := map[string]bool{}
	take := func(entries []*yaml.Node, inherited bool) {
		for i := 0; i < len(entries); i += 2 {
			name := Resolve(entries[i]).Value
			if IsMerge(entries[i]) || inherited && taken[name] {
				continue
			}
			taken[name] = true
			content = append(content, entries[i], entries[i+1])
		}
	}
	take(own, false)
	for _, source := range merged {
		if IsMap(source) {
			take(effective(source), true)
		}
	}
	return content
}

// Merged lists what a map merges, the strongest first. It is nil if the map has no merge key.
func Merged(n *yaml.Node) []*yaml.Node {
	var merged []*yaml.Node
	content := Resolve(n).Content
	for i := 0; i < len(content); i += 2 {
		if IsMerge(content[i]) {
			// Of the merge's value and its items, only maps count.
			merged = append(append(merged, content[i+1]), Items(content[i+1])...)
		}
	}
	return merged
}

// Repeated returns the second occurrence of a key that a map itself holds twice.
func Repeated(n *yaml.Node, name string) *yaml.Node {
	content, found := Resolve(n).Content, false
	for i := 0; i < len(content); i += 2 {
		if Resolve(content[i]).Value == name {
			if found {
				return content[i]
			}
			found = true
		}
	}
	return nil
}

// Equal reports whether two trees hold the same text in the same shape, whatever their style or order of keys.
func Equal(a, b *yaml.Node) bool {
	switch a, b = Resolve(a), Resolve(b); {
	case a == nil || b == nil || a.Kind != b.Kind:
		return a == b
	case !IsMap(a):
		return a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, Equal)
	}
	for key, value := range Entries(a) {
		if !Equal(value, Get(b, key.Value)) {
			return false
		}
	}
	return len(effective(a)) == len(effective(b))
}

// Describe says what n is, for a message.
func Describe(n *yaml.Node) string {
	switch {
	case IsNull(n):
		return "null"
	case IsMap(n):
		return "a map"
	case IsList(n):
		return "a list"
	default:
		return "a single value"
	}
}
