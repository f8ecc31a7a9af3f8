package manifest

import (
	"slices"
	"strings"

	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const (
	apiVersionKey = "apiVersion"
	kindKey       = "kind"
	itemsKey      = "items"
	listSuffix    = "List"
)

// Input is something that holds resources: Files, a ResourceList or a caller's Nodes.
type Input interface {
	objects() Listing
}

// Listing is what an input holds, in order.
type Listing struct {
	// Objects are the resources. A list stands for its items.
	Objects []*Object
	// Kindless are the maps that are no resources, such as a kustomization that leaves out its kind.
	Kindless []*Object
	// Errors has each place that kubectl could not read.
	Errors []*Error
}

// List finds what an input holds.
func List(input Input) Listing { return input.objects() }

// Objects is List for a caller that needs only the resources.
func Objects(input Input) ([]*Object, []*Error) {
	all := List(input)
	return all.Objects, all.Errors
}

func failure(err *Error) Listing { return Listing{Errors: []*Error{err}} }

func join(parts []Listing) (all Listing) {
	all.Objects = make([]*Object, 0, len(parts))
	for _, part := range parts {
		all.Objects = append(all.Objects, part.Objects...)
		all.Kindless = append(all.Kindless, part.Kindless...)
		all.Errors = append(all.Errors, part.Errors...)
	}
	return all
}

func objectsIn(segments []*segment, list *Object) Listing {
	return join(parallel.Map(segments, func(s *segment) Listing { return s.objects(list) }))
}

// objects lists what a document holds, or an item of the given list.
func (s *segment) objects(list *Object) Listing {
	s.survey()
	if s.Sound && s.apiVersion != "" && s.kind != "" && !s.hasItems {
		return Listing{Objects: []*Object{{APIVersion: s.apiVersion, Kind: s.kind, List: list, segment: s}}}
	}
	if s.hasItems && strings.HasSuffix(s.kind, listSuffix) {
		s.cut()
	}
	// A list keeps its tree, so it needs all of it.
	var mask *FieldMask
	if !s.hasItems {
		mask = &FieldMask{}
	}
	tree, err := s.parse(mask)
	if err != nil {
		return failure(err)
	}
	return tree.objects(list)
}

// objects lists what a parsed document or item holds.
func (t *Tree) objects(list *Object) Listing {
	o := &Object{APIVersion: yamlnode.Text(t.Root, apiVersionKey), Kind: yamlnode.Text(t.Root, kindKey), List: list, segment: t.parsed.segment}
	// The API server leaves the type out of the items of a typed list, such as a PodList.
	if list != nil && o.APIVersion == "" && o.Kind == "" && yamlnode.IsMap(t.Root) {
		o.APIVersion, o.Kind = list.APIVersion, strings.TrimSuffix(list.Kind, listSuffix)
	}
	if node, reason := t.flaw(o); node != nil {
		return failure(o.segment.errorAt(node.Line, reason))
	}
	isList := t.isList(o.Kind)
	if isList || t.shared {
		o.tree = t
	}
	switch {
	case isList:
		return join([]Listing{{Errors: t.refusals(isList)}, t.items(o)})
	case !yamlnode.IsMap(t.Root):
		return Listing{}
	case o.Kind == "":
		return Listing{Kindless: []*Object{o}}
	default:
		return Listing{Objects: []*Object{o}, Errors: t.refusals(isList)}
	}
}

// isList reports whether the tree stands for its items. For kubectl, an object of any kind does if it has some.
func (t *Tree) isList(kind string) bool {
	items := yamlnode.Get(t.Root, itemsKey)
	if strings.HasSuffix(kind, listSuffix) {
		return items != nil
	}
	return kind != "" && yamlnode.IsList(items) && (len(items.Content) == 0 || slices.ContainsFunc(items.Content, yamlnode.IsMap))
}

// items lists the resources among a list's items. The list is nil for a ResourceList.
func (t *Tree) items(list *Object) Listing {
	if cut := t.parsed.segment.items; cut != nil && !t.shared {
		return objectsIn(cut, list)
	}
	var parts []Listing
	for i, node := range yamlnode.Items(t.Root, itemsKey) {
		item := &Tree{Root: node, parsed: t.parsed, base: t.base.Key(itemsKey).Index(i), shared: true}
		parts = append(parts, item.objects(list))
	}
	return join(parts)
}
