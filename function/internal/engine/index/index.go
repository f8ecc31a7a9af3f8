// Package index answers for every object of a run's input, and decides what is parsed of each, and when.
//
// It parses an object when somebody first asks for it, so nobody has to say beforehand what they will read, and an
// object that nobody asks for costs next to nothing. An answer holds all that was asked for. The index keeps plain
// values, and no trees.
package index

import (
	"cmp"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/gc"
	"podmeta.dev/podmeta/internal/parallel"
)

// Index is safe for concurrent use.
type Index struct {
	workload.Reader

	entries []*entry
	// types holds the input's types, in the order of their first objects.
	types  []*objectType
	byKind map[workload.GroupKind]*kind

	metadataMask *manifest.FieldMask
	distinct     Variants

	mutex sync.Mutex
	// errors holds the first that each object gave.
	errors map[*manifest.Object]*manifest.Error
}

// entry is one object of the input.
type entry struct {
	object *manifest.Object
	order  int
	*objectType

	once     sync.Once
	resource *workload.Resource
}

// objectType is what the objects of one apiVersion and kind share.
type objectType struct {
	*workload.Type
	entries []*entry
}

// New indexes objects by their type, and parses none.
func New(objects []*manifest.Object, reader workload.Reader) *Index {
	x := &Index{Reader: reader, byKind: map[workload.GroupKind]*kind{}, metadataMask: workload.MetadataMask().Narrow(), errors: map[*manifest.Object]*manifest.Error{}}
	types, entries := map[[2]string]*objectType{}, make([]entry, len(objects))
	x.entries = make([]*entry, len(objects))
	for i, o := range objects {
		t := types[[2]string{o.APIVersion, o.Kind}]
		if t == nil {
			t = x.addType(o)
			types[[2]string{o.APIVersion, o.Kind}] = t
		}
		e := &entries[i]
		e.object, e.order, e.objectType = o, i, t
		x.entries[i], t.entries = e, append(t.entries, e)
	}
	x.findPodFields()
	return x
}

func (x *Index) addType(o *manifest.Object) *objectType {
	t := &objectType{Type: x.Catalog.TypeOf(o)}
	x.types = append(x.types, t)
	if groupKind := workload.GroupKindOf(t.Gvk); x.byKind[groupKind] == nil {
		x.byKind[groupKind] = x.newKind(groupKind)
	}
	return t
}

// Types lists the types of the input's objects.
func (x *Index) Types() []resid.Gvk {
	gvks := make([]resid.Gvk, len(x.types))
	for i, t := range x.types {
		gvks[i] = t.Gvk
	}
	return gvks
}

// Errors is what has gone wrong in parsing so far, in the input's order.
func (x *Index) Errors() []*manifest.Error {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	var errs []*manifest.Error
	for _, e := range x.entries {
		if err := x.errors[e.object]; err != nil {
			errs = append(errs, err)
		}
	}
	return errs
}

// Workloads parses each object that may describe pods, on all cores, and returns what visit makes of each, in
// the input's order. The tree is good for planning edits to the resource's templates, and must not be kept.
func Workloads[T any](x *Index, visit func(*workload.Resource, *manifest.Tree) T) []T {
	// This is what a run keeps of a small workload: its resource, template, outcome and edits.
	const bytesEach = 1200
	known := 0
	for _, t := range x.types {
		if t.Workload != nil {
			known += len(t.entries)
		}
	}
	next := gc.Expect(known, bytesEach)
	return collect(x.entries, func(e *entry) (result T, ok bool) {
		if e.Workload != nil {
			next()
		}
		mask, mayHavePods := x.maskOf(e)
		if !mayHavePods {
			return result, false
		}
		tree := x.parse(e.object, mask)
		if r := x.read(e, tree); r != nil && tree != nil {
			return visit(r, tree), true
		}
		return result, false
	})
}

// Select returns the resources whose type matches, in the input's order. Patches are not among them.
func (x *Index) Select(match func(resid.Gvk) bool) []*workload.Resource {
	return collect(x.entriesOf(match), func(e *entry) (*workload.Resource, bool) {
		r := x.read(e, nil)
		return r, r != nil && r.Origin.Patch == nil
	})
}

// OfKind returns the resources of one kind, in any version.
func (x *Index) OfKind(kind workload.GroupKind) []*workload.Resource {
	if k := x.byKind[kind]; k != nil {
		return k.resources()
	}
	return nil
}

func (x *Index) entriesOf(match func(resid.Gvk) bool) []*entry {
	var entries []*entry
	for _, t := range x.types {
		if match(t.Gvk) {
			entries = append(entries, t.entries...)
		}
	}
	slices.SortFunc(entries, func(a, b *entry) int { return a.order - b.order })
	return entries
}

// maskOf is what has to be parsed to read an object. A nil mask is all of it.
func (x *Index) maskOf(e *entry) (mask *manifest.FieldMask, mayHavePods bool) {
	switch {
	case e.Workload != nil:
		return e.Workload.Mask, true
	case workload.IsCustom(e.Gvk) && (workload.MayHaveShape(e.object) || workload.MayHavePodField(e.object)):
		return nil, true
	}
	return x.metadataMask, e.PodFieldInCRD != ""
}

// read returns an object's resource, or nil if it is broken. It parses the object unless it is given a tree.
func (x *Index) read(e *entry, tree *manifest.Tree) *workload.Resource {
	e.once.Do(func() {
		if tree == nil {
			mask, _ := x.maskOf(e)
			tree = x.parse(e.object, mask)
		}
		if tree == nil {
			return
		}
		e.resource = x.Read(e.object, e.Type, tree)
		if e.MayHideContainers(e.resource) {
			if whole := x.parse(e.object, nil); whole != nil {
				e.resource = x.Read(e.object, e.Type, whole)
			}
		}
	})
	return e.resource
}

// parse returns nil if the object is broken, and notes why.
func (x *Index) parse(o *manifest.Object, mask *manifest.FieldMask) *manifest.Tree {
	tree, err := o.Parse(mask)
	if err != nil {
		x.mutex.Lock()
		defer x.mutex.Unlock()
		x.errors[o] = cmp.Or(x.errors[o], err)
	}
	return tree
}

// collect runs convert on all cores, and keeps the results for which it returns true.
func collect[T any](entries []*entry, convert func(*entry) (T, bool)) []T {
	results, kept := make([]T, len(entries)), make([]bool, len(entries))
	parallel.ForEach(entries, func(i int, e *entry) { results[i], kept[i] = convert(e) })
	n := 0
	for i := range results {
		if kept[i] {
			results[n] = results[i]
			n++
		}
	}
	return slices.Clone(results[:n])
}
