// Package yamlnode reads and builds YAML trees by value: aliases, merge keys and repeated keys count as they do for
// kubectl, which kyaml's own accessors do not ensure. The functions that look up or test a value take nil as an absent node.
package yamlnode

import (
	"maps"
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

// Equal reports whether two trees hold the same text in the same shape, whatever their style or order of keys.
func Equal(a, b *yaml.Node) bool {
	switch a, b = Resolve(a), Resolve(b); {
	case a == nil || b == nil || a.Kind != b.Kind:
		return a == b
	case IsNull(a) || IsNull(b):
		return IsNull(a) && IsNull(b)
	case !IsMap(a):
		return a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, Equal)
	}
	return maps.EqualFunc(ByKey(a), ByKey(b), Equal)
}

// ByKey indexes the values of a map.
func ByKey(n *yaml.Node) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	for key, value := range Entries(n) {
		values[key.Value] = value
	}
	return values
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
