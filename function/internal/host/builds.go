package host

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// A build is a kustomization with all that it lists, at any depth. podmeta knows only of the kustomizations around its
// input, so a build that goes through any other looks as if it ended there.

// link ties each kustomization to those that list it.
func (l listings) link() {
	for _, k := range l.kustomizations {
		k.parents = append(k.parents, l.resources[k.key(".")]...)
		k.builders, k.settings = sync.OnceValue(k.findBuilders), sync.OnceValue(k.findSettings)
		for _, entry := range k.Components {
			if component := l.folders[k.key(entry)]; component != nil {
				k.components, component.parents = append(k.components, component), append(component.parents, k)
			}
		}
	}
}

func (k *kustomization) findBuilders() map[*kustomization]bool {
	above := reach([]*kustomization{k}, func(k *kustomization) []*kustomization { return k.parents })
	// A Component changes the resources of the kustomization that lists it.
	return reach(slices.Collect(maps.Keys(above)), func(k *kustomization) []*kustomization { return k.components })
}

// reach returns some kustomizations, and all that next leads to from them.
func reach(pending []*kustomization, next func(*kustomization) []*kustomization) map[*kustomization]bool {
	found := map[*kustomization]bool{}
	for pending = slices.Clip(pending); len(pending) > 0; pending = pending[1:] {
		if k := pending[0]; !found[k] {
			found[k], pending = true, append(pending, next(k)...)
		}
	}
	return found
}

// Listers is the kustomizations that list a resource or a patch.
type Listers []*kustomization

// HasBuilds reports whether there is any kustomization around the input.
func (h *Host) HasBuilds() bool { return len(h.listings.kustomizations) > 0 }

// ListersOf returns the kustomizations that list a resource's file, or a patch's.
func (h *Host) ListersOf(o *Origin) Listers {
	switch {
	case o.Patch != nil:
		return o.Patch.listers
	case o.HasLines:
		return h.listings.resources[h.diskFile(o.File).key]
	}
	return h.listings.resources[filepath.FromSlash(o.Path)]
}

// BuildsOn reports whether the patches and images of one of the listers apply to what one of the others lists.
func (l Listers) BuildsOn(inner Listers) bool {
	return slices.ContainsFunc(inner, func(k *kustomization) bool {
		return slices.ContainsFunc(l, func(outer *kustomization) bool { return k.builders()[outer] })
	})
}

// AlwaysBuildsOn is BuildsOn for every one of the listers, and for every kustomization that uses one as a Component.
func (l Listers) AlwaysBuildsOn(inner Listers) bool {
	if builds := l.BuildsOn(inner); !builds || len(l) == 1 && !l[0].isComponent() {
		return builds
	}
	for k := range reach(l, (*kustomization).users) {
		if !(Listers{k}).BuildsOn(inner) {
			return false
		}
	}
	return true
}

// users returns the kustomizations that list a Component, and nil for any other kustomization.
func (k *kustomization) users() []*kustomization {
	if !k.isComponent() {
		return nil
	}
	return k.parents
}

// IsAbove reports whether the listers do their work after the others have done theirs.
func (l Listers) IsAbove(inner Listers) bool { return l.BuildsOn(inner) && !inner.BuildsOn(l) }

// Meets reports whether either builds on the other.
func (l Listers) Meets(other Listers) bool { return l.BuildsOn(other) || other.BuildsOn(l) }

// Builds holds items under each kustomization that builds them.
type Builds[T comparable] map[*kustomization][]T

// Add notes an item that some kustomizations list.
func (b Builds[T]) Add(item T, listers Listers) {
	for _, lister := range listers {
		for k := range lister.builders() {
			if items := b[k]; len(items) == 0 || items[len(items)-1] != item {
				b[k] = append(items, item)
			}
		}
	}
}

// Of returns the items that some kustomizations build, once for each of them.
func (b Builds[T]) Of(listers Listers) (items []T) {
	for _, k := range listers {
		items = append(items, b[k]...)
	}
	return items
}
