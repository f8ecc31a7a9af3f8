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
	objects() listing
}

// Objects lists an input's resources in order, and each place that kubectl could not read. Lists are entered, and
// documents that are no resources are passed over.
func Objects(input Input) ([]*Object, []*Error) {
	all := input.objects()
	return all.objects, all.errors
}

type listing struct {
	objects []*Object
	errors  []*Error
}

func failure(err *Error) listing { return listing{errors: []*Error{err}} }

func join(parts []listing) (all listing) {
	all.objects = make([]*Object, 0, len(parts))
	for _, part := range parts {
		all.objects = append(all.objects, part.objects...)
		all.errors = append(all.errors, part.errors...)
	}
	return all
}

func objectsIn(segments []*segment, list *Object) listing {
	return join(parallel.Map(segments, func(s *segment) listing { return s.objects(list) }))
}

// objects lists what a document holds, or an item of the given list.
func (s *segment) objects(list *Object) listing {
	s.survey()
	if s.Sound && s.apiVersion != "" && s.kind != "" && !s.hasItems {
		return listing{objects: []*Object{{APIVersion: s.apiVersion, Kind: s.kind, List: list, segment: s}}}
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
func (t *Tree) objects(list *Object) listing {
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
		return t.items(o)
	case o.Kind == "":
		return listing{}
	default:
		return listing{[]*Object{o}, t.refusals()}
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
func (t *Tree) items(list *Object) listing {
	if cut := t.parsed.segment.items; cut != nil && !t.shared {
		return objectsIn(cut, list)
	}
	var parts []listing
	for i, node := range yamlnode.Items(t.Root, itemsKey) {
		item := &Tree{Root: node, parsed: t.parsed, base: t.base.Key(itemsKey).Index(i), shared: true}
		parts = append(parts, item.objects(list))
	}
	return join(parts)
}
