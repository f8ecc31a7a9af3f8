package manifest

import (
	"io"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

const (
	configKey  = "functionConfig"
	resultsKey = "results"
)

// ResourceList is the text that a host sends to a function.
type ResourceList struct{ tree *Tree }

// AsResourceList checks that a file is a ResourceList, and parses all but its items.
func (f *File) AsResourceList() (*ResourceList, *Error) {
	const other = "the input is not a ResourceList; for plain manifests, use `podmeta inject`"
	if len(f.documents) == 0 {
		return nil, &Error{Reason: "the input is empty; a host sends a ResourceList, and plain manifests go to `podmeta inject`"}
	}
	if len(f.documents) > 1 {
		return nil, &Error{Reason: other}
	}
	document := f.documents[0]
	document.detectForm()
	document.cut()
	tree, err := document.parse(nil)
	if err != nil {
		return nil, err
	}
	if node, reason := twoResources(tree.Root); node != nil {
		return nil, document.errorAt(node.Line, reason)
	}
	switch items := yamlnode.Get(tree.Root, itemsKey); {
	case yamlnode.Text(tree.Root, kindKey) != kio.ResourceListKind:
		return nil, &Error{Reason: other}
	case !yamlnode.IsNull(items) && !yamlnode.IsList(items):
		return nil, document.errorAt(items.Line, "the ResourceList's items are "+yamlnode.Describe(items)+", not a list")
	case yamlnode.Repeated(tree.Root, itemsKey) != nil:
		return nil, document.errorAt(yamlnode.Repeated(tree.Root, itemsKey).Line, `the ResourceList has "items" twice`)
	}
	return &ResourceList{tree}, nil
}

func (r *ResourceList) objects() Listing { return r.tree.items(nil) }

// Config is the functionConfig, or nil.
func (r *ResourceList) Config() *yaml.Node { return yamlnode.Get(r.tree.Root, configKey) }

// Write prints the list with the patch applied, and with the results in place of any that it had.
func (r *ResourceList) Write(w io.Writer, patch Patch, results *yaml.Node) error {
	sorted, document := patch.sorted(), r.tree.parsed.segment
	envelope := &sorted.editsOf(r.tree).edits
	envelope.Key(resultsKey).Set(results)
	switch {
	case len(patch.Add) == 0:
	case document.items != nil:
		sorted.added[document] = patch.Add
	default:
		envelope.Key(itemsKey).Append(patch.Add...)
	}
	out := newOutput(w)
	out.file(document.file, 0, sorted.splices()[document.file])
	return out.w.Flush()
}
