package yamlnode

import (
	"math"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// NotJSON finds the first node that keeps a tree from being turned into JSON, as Kubernetes does with every manifest.
// The reason does not quote the node. Aliases are not followed, since their anchors are in the tree too.
func NotJSON(n *yaml.Node) (node *yaml.Node, reason string) {
	if n.Kind == yaml.ScalarNode {
		if reason = scalarFault(n); reason != "" {
			return n, reason
		}
	}
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			if reason = entryFault(child, n.Content[i+1]); reason != "" {
				return child, reason
			}
		}
		if node, reason = NotJSON(child); node != nil {
			return node, reason
		}
	}
	return nil, ""
}

func scalarFault(n *yaml.Node) string {
	if n.Style&yaml.TaggedStyle == 0 && n.Tag != yaml.NodeTagFloat {
		return ""
	}
	var value any
	if n.Decode(&value) != nil {
		return "a value is not of the type that its tag names"
	}
	if number, ok := value.(float64); ok && (math.IsInf(number, 0) || math.IsNaN(number)) {
		return "YAML reads a value as a number that JSON cannot hold; quote it"
	}
	return ""
}

func entryFault(key, value *yaml.Node) string {
	isNoMap := func(n *yaml.Node) bool { return !IsMap(n) }
	switch {
	case IsMap(key):
		return "YAML reads {{ as a map whose key is a map; render the template first, or quote the value"
	case IsList(key) || IsNull(key):
		return "a key is " + Describe(key) + ", but must be text; quote it"
	case IsMerge(key) && !IsMap(value) && (value.Kind != yaml.SequenceNode || slices.ContainsFunc(value.Content, isNoMap)):
		return "the merge key << takes only maps"
	}
	return ""
}
