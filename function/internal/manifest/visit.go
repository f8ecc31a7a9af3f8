package manifest

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Input is something that holds resources: Files, a ResourceList or a caller's Nodes.
type Input interface {
	contents() contents
}

// contents is documents, or else a ResourceList.
type contents struct {
	documents []*piece
	list      *Object
}

// Objects lists an input's resources in order. Lists are entered, and documents without a kind are passed over.
// The errors are only those met on the way: see [Object.Verify].
func Objects(input Input) ([]*Object, []*Error) {
	var all listing
	if c := input.contents(); c.list != nil {
		all = c.list.items()
	} else {
		all = objectsIn(c.documents, nil)
	}
	return all.objects, all.errors
}

type listing struct {
	objects []*Object
	errors  []*Error
}

func join(parts []listing) (all listing) {
	all.objects = make([]*Object, 0, len(parts))
	for _, part := range parts {
		all.objects = append(all.objects, part.objects...)
		all.errors = append(all.errors, part.errors...)
	}
	return all
}

func failure(err *Error) listing { return listing{errors: []*Error{err}} }

func objectsIn(pieces []*piece, list *Object) listing {
	return join(parallel.Map(pieces, func(p *piece) listing { return p.objects(list) }))
}

func (p *piece) objects(list *Object) listing {
	if p.isEmpty() {
		return listing{}
	}
	p.survey()
	o := &Object{piece: p}
	if err := o.identify(list); err != nil {
		return failure(err)
	}
	if o.mayBeList() {
		p.cut()
		tree, err := o.Parse(nil)
		if err != nil {
			return failure(err)
		}
		o.tree = tree
	}
	return o.flatten()
}

// flatten returns the object or, if it is a list, its items.
func (o *Object) flatten() listing {
	switch {
	case o.APIVersion == "" || o.Kind == "":
		if err := o.Verify(false); err != nil {
			return failure(err)
		}
		return listing{}
	case o.mayBeList() && (o.isCut() || yamlnode.IsList(yamlnode.Get(o.tree.Root, itemsKey))):
		return o.items()
	default:
		return listing{objects: []*Object{o}}
	}
}

// isCut reports whether a list's items are pieces of their own.
func (o *Object) isCut() bool { return o.piece.items != nil && !o.tree.shared }

func (o *Object) items() listing {
	if o.isCut() {
		return objectsIn(o.piece.items, o)
	}
	var parts []listing
	for i, node := range yamlnode.Items(o.tree.Root, itemsKey) {
		base := slices.Concat(o.tree.base, yamlnode.Keys(itemsKey).Index(i))
		item := &Object{piece: o.piece, tree: &Tree{Root: node, parsed: o.tree.parsed, base: base, shared: true}}
		if err := cmp.Or(item.tree.checkKind(), item.identify(o)); err != nil {
			parts = append(parts, failure(err))
		} else {
			parts = append(parts, item.flatten())
		}
	}
	return join(parts)
}

// identify reads the object's type. A typed list, such as a PodList, lends its type to items that have none,
// and holds no resources of another type.
func (o *Object) identify(list *Object) *Error {
	if o.tree == nil {
		o.APIVersion, _ = o.piece.peek("apiVersion")
		o.Kind, _ = o.piece.peek("kind")
	}
	if !yamlnode.IsWord(o.APIVersion) || !yamlnode.IsWord(o.Kind) {
		tree, err := o.Parse(&FieldMask{})
		if err != nil {
			return err
		}
		o.APIVersion, o.Kind = yamlnode.Text(tree.Root, "apiVersion"), yamlnode.Text(tree.Root, "kind")
	}
	if list == nil || list.Kind == resourceListKind {
		return nil
	}
	o.List = list
	if itemKind := strings.TrimSuffix(list.Kind, "List"); itemKind != "" {
		if cmp.Or(o.Kind, itemKind) != itemKind {
			itemKind = ""
		}
		o.APIVersion, o.Kind = cmp.Or(o.APIVersion, list.APIVersion), itemKind
	}
	return nil
}

func (o *Object) mayBeList() bool { return o.APIVersion != "" && strings.HasSuffix(o.Kind, "List") }
