package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Nodes is resources that a caller has parsed already.
type Nodes struct {
	tree  *Tree
	items []*yaml.RNode
}

// FromNodes takes a framework.ResourceList's items and its config, which may be nil.
func FromNodes(items []*yaml.RNode, config *yaml.RNode) (*Nodes, *Error) {
	nodes := &Nodes{}
	content := yamlnode.List()
	for _, item := range items {
		if !item.IsNil() {
			nodes.items = append(nodes.items, item)
			content.Content = append(content.Content, item.YNode())
		}
	}
	root := yamlnode.Map(yamlnode.Field{Key: itemsKey, Value: content}, yamlnode.Field{Key: configKey, Value: config.YNode()})
	var err *Error
	if nodes.tree, err = (&segment{}).adopt(yamledit.Parsed{Root: root}); err != nil {
		return nil, err
	}
	return nodes, nil
}

func (n *Nodes) objects() Listing { return n.tree.items(nil) }

// Apply changes the nodes in place, and returns the items that there are then.
func (n *Nodes) Apply(patch Patch) []*yaml.RNode {
	given := make(map[*yaml.Node]*yaml.RNode, len(n.items))
	for _, item := range n.items {
		given[item.YNode()] = item
	}
	all := patch.sorted().editsOf(n.tree)
	all.edits.Key(itemsKey).Append(patch.Add...)
	editor.Apply(&all.parsed.Parsed, &all.edits)

	var items []*yaml.RNode
	for _, node := range yamlnode.Items(n.tree.Root, itemsKey) {
		item := given[node]
		if item == nil {
			item = yaml.NewRNode(node)
		}
		items = append(items, item)
	}
	return items
}
