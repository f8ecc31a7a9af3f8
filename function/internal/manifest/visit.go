package manifest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/iter"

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

// Visit calls load for each resource, on all cores, and returns what it gave in the input's order.
// Lists are entered, and documents without a kind are passed over. An input can be visited once.
func Visit[T any](input Input, load func(*Object) T) ([]T, []*Fault) {
	v := visitor[T]{load}
	var found visited[T]
	if c := input.contents(); c.list != nil {
		found = v.list(c.list)
	} else {
		found = v.pieces(c.documents, nil)
	}
	return found.values, slices.Compact(found.faults)
}

type visitor[T any] struct{ load func(*Object) T }

type visited[T any] struct {
	values []T
	faults []*Fault
}

func gather[T any](parts []visited[T]) (all visited[T]) {
	all.values = make([]T, 0, len(parts))
	for _, part := range parts {
		all.values = append(all.values, part.values...)
		all.faults = append(all.faults, part.faults...)
	}
	return all
}

func (v visitor[T]) pieces(pieces []*piece, list *Object) visited[T] {
	return gather(iter.Map(pieces, func(p **piece) visited[T] { return v.piece(*p, list) }))
}

func (v visitor[T]) piece(p *piece, list *Object) (found visited[T]) {
	if p.isEmpty() {
		return found
	}
	o := &Object{piece: p, alone: true}
	o.identify(list)
	if o.mayBeList() && !p.parsed {
		p.cut()
	}
	found = v.object(o)
	if !p.parsed && !p.survey().plain {
		o.Root()
	}
	if p.fault != nil {
		found.faults = append(found.faults, p.fault)
	}
	return found
}

func (v visitor[T]) object(o *Object) visited[T] {
	switch {
	case o.APIVersion == "" || o.Kind == "":
		return visited[T]{}
	case o.mayBeList() && (o.piece.items != nil && o.alone || yamlnode.IsList(yamlnode.Get(o.Root(), itemsKey))):
		return v.list(o)
	default:
		return visited[T]{values: []T{v.load(o)}}
	}
}

func (v visitor[T]) list(list *Object) visited[T] {
	root, p := list.Root(), list.piece
	if list.alone && p.items != nil {
		return v.pieces(p.items, list)
	}
	var parts []visited[T]
	for i, node := range yamlnode.Items(root, itemsKey) {
		o := &Object{piece: p}
		o.setRoot(node, slices.Concat(list.base, yamlnode.Keys(itemsKey).Index(i)))
		o.identify(list)
		parts = append(parts, v.object(o))
	}
	found := gather(parts)
	if p.fault != nil {
		found.faults = append(found.faults, p.fault)
	}
	return found
}

// identify reads the object's type. A typed list, such as a PodList, lends its type to items that have none,
// and holds no resources of another type.
func (o *Object) identify(list *Object) {
	o.APIVersion, o.Kind = o.Peek("apiVersion"), o.Peek("kind")
	if list == nil || list.Kind == resourceListKind {
		return
	}
	o.List = list
	if itemKind := strings.TrimSuffix(list.Kind, "List"); itemKind != "" {
		if cmp.Or(o.Kind, itemKind) != itemKind {
			itemKind = ""
		}
		o.APIVersion, o.Kind = cmp.Or(o.APIVersion, list.APIVersion), itemKind
	}
}

func (o *Object) mayBeList() bool { return o.APIVersion != "" && strings.HasSuffix(o.Kind, "List") }
