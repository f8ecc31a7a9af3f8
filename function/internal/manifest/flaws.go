package manifest

import (
	"fmt"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// flaw finds what is valid YAML, but keeps kubectl from reading the tree as the resources that its author meant.
// Documents that are no resources, such as a chart's values, may hold anything.
func (t *Tree) flaw(o *Object) (node *yaml.Node, reason string) {
	root := t.Root
	switch items := yamlnode.Get(root, itemsKey); {
	case slices.ContainsFunc(yamlnode.Items(root), hasType):
		return root, "this is an array of resources, which kubectl does not read; put them under the items of a v1 List, or into one document each"
	case o.List != nil && !yamlnode.IsMap(root) && !yamlnode.IsNull(root):
		return root, fmt.Sprintf("this item of a %s must be a resource, but is %s", o.List.Kind, yamlnode.Describe(root))
	case o.Kind == "" && yamlnode.Get(root, "metadata") != nil && (o.List != nil || o.APIVersion != "" && yamlnode.Get(root, "spec") != nil):
		return root, "this resource has no kind"
	case o.Kind == "":
		return nil, ""
	case t.isList(o.Kind) && !yamlnode.IsList(items) && !yamlnode.IsNull(items):
		return items, fmt.Sprintf("the items of a %s must be a list, but are %s; check their dashes", o.Kind, yamlnode.Describe(items))
	}
	return twoResources(root)
}

// refusals returns why kubectl refuses a resource that podmeta can read, if it does.
func (t *Tree) refusals() []*Error {
	node, reason := yamlnode.NotJSON(t.Root)
	if node == nil {
		return nil
	}
	err := t.parsed.segment.errorAt(node.Line, "kubectl refuses this resource: "+reason)
	err.Readable = true
	return []*Error{err}
}

func hasType(n *yaml.Node) bool {
	return yamlnode.Text(n, apiVersionKey) != "" && yamlnode.Text(n, kindKey) != ""
}

// twoResources finds two resources that have run together into one map, of which kubectl would apply only the second.
func twoResources(root *yaml.Node) (node *yaml.Node, reason string) {
	repeats := yamlnode.Repeats(root)
	if !slices.ContainsFunc(repeats, func(r yamlnode.Repeat) bool { return r.Differs }) {
		return nil, ""
	}
	for _, key := range []string{kindKey, apiVersionKey} {
		if second := yamlnode.Repeated(root, key); second != nil {
			return second, fmt.Sprintf("this resource has %q twice; a --- line or a list item's dash is probably missing", key)
		}
	}
	return nil, ""
}
