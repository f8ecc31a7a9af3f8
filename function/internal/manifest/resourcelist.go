package manifest

import (
	"io"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

const (
	resourceListKind = kio.ResourceListKind
	itemsKey         = "items"
	configKey        = "functionConfig"
	resultsKey       = "results"
)

// ResourceList is the text that a host sends to a function.
type ResourceList struct{ list *Object }

// AsResourceList checks that a file is a ResourceList, and parses all but its items.
func (f *File) AsResourceList() (*ResourceList, *Error) {
	const other = "the input is not a ResourceList; for plain manifests, use `podmeta inject`"
	p, second := f.onlyDocument()
	if p == nil {
		fault := &Error{Reason: other}
		if second == nil {
			fault.Reason = "the input is empty; a host sends a ResourceList, and plain manifests go to `podmeta inject`"
		}
		return nil, fault
	}
	p.cut()
	list := &Object{Kind: resourceListKind, piece: p}
	tree, err := list.Parse(nil)
	if err != nil {
		return nil, err
	}
	list.tree = tree
	switch items := yamlnode.Get(tree.Root, itemsKey); {
	case yamlnode.Text(tree.Root, "kind") != resourceListKind:
		return nil, &Error{Reason: other}
	case !yamlnode.IsNull(items) && !yamlnode.IsList(items):
		return nil, p.errorAt(items.Line, "the ResourceList's items are "+yamlnode.Describe(items)+", not a list")
	case yamlnode.Repeated(tree.Root, itemsKey) != nil:
		return nil, p.errorAt(yamlnode.Repeated(tree.Root, itemsKey).Line, `the ResourceList has "items" twice`)
	}
	return &ResourceList{list}, nil
}

func (r *ResourceList) contents() contents { return contents{list: r.list} }

// Config is the functionConfig, or nil.
func (r *ResourceList) Config() *yaml.Node { return yamlnode.Get(r.list.tree.Root, configKey) }

// Write prints the list with the patch applied, and with the results in place of any that it had.
func (r *ResourceList) Write(w io.Writer, patch Patch, results *yaml.Node) error {
	p := r.list.piece
	shares := patch.divide()
	envelope := &shares.of(r.list.tree.parsed).wanted
	envelope.at(yamlnode.Step{Key: resultsKey}).value = results
	var cut *piece
	if len(patch.Add) > 0 {
		if p.items != nil {
			cut = p
		} else {
			envelope.at(yamlnode.Step{Key: itemsKey}).add = patch.Add
		}
	}
	out := newOutput(w)
	out.file(p.file, 0, spliceAll(shares, cut, patch.Add)[p.file])
	return out.w.Flush()
}

// Nodes is resources that a caller has parsed already.
type Nodes struct {
	list  *Object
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
	p := &piece{}
	parsed, err := p.adopt(yamlnode.Map(yamlnode.Field{Key: itemsKey, Value: content}, yamlnode.Field{Key: configKey, Value: config.YNode()}), false)
	if err != nil {
		return nil, err
	}
	nodes.list = &Object{Kind: resourceListKind, piece: p, tree: &Tree{Root: parsed.node, parsed: parsed}}
	return nodes, nil
}

func (n *Nodes) contents() contents { return contents{list: n.list} }

// Apply changes the nodes in place, and returns the items that there are then.
func (n *Nodes) Apply(patch Patch) []*yaml.RNode {
	given := make(map[*yaml.Node]*yaml.RNode, len(n.items))
	for _, item := range n.items {
		given[item.YNode()] = item
	}
	all := patch.divide().of(n.list.tree.parsed)
	all.wanted.at(yamlnode.Step{Key: itemsKey}).add = patch.Add
	all.plan().carryOut()

	var items []*yaml.RNode
	for _, node := range yamlnode.Items(n.list.tree.Root, itemsKey) {
		item := given[node]
		if item == nil {
			item = yaml.NewRNode(node)
		}
		items = append(items, item)
	}
	return items
}
