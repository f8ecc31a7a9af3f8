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
		k.changedBy = sync.OnceValue(k.findChangedBy)
		for _, entry := range k.Components {
			if component := l.folders[k.key(entry)]; component != nil {
				k.components, component.parents = append(k.components, component), append(component.parents, k)
			}
		}
	}
}

func (k *kustomization) findChangedBy() map[*kustomization]bool {
	above := reach([]*kustomization{k}, func(k *kustomization) []*kustomization { return k.parents })
	// A Component changes the resources of the kustomization that lists it.
	return reach(slices.Collect(maps.Keys(above)), func(k *kustomization) []*kustomization { return k.components })
}

// reach returns some kustomizations, and all that next leads to from them.
func reach(pending []*kustomization, next func(*kustomization) []*kustomization) map[*kustomization]bool {
	found := map[*kustomization]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		if k := pending[0]; !found[k] {
			found[k], pending = true, append(pending, next(k)...)
		}
	}
	return found
}

// listersOf returns the kustomizations that list a resource's file, or a patch's.
func (h *Host) listersOf(o *Origin) []*kustomization {
	switch {
	case o.Patch != nil && o.Patch.IsListed():
		listers := make([]*kustomization, len(o.Patch.Entries))
		for i, entry := range o.Patch.Entries {
			listers[i] = entry.in
		}
		return listers
	case o.HasLines:
		return h.listings.resources[h.diskFile(o.File).key]
	}
	return h.listings.resources[filepath.FromSlash(o.Path)]
}

func (h *Host) changes(k *kustomization, o *Origin) bool {
	return slices.ContainsFunc(h.listersOf(o), func(lister *kustomization) bool { return lister.changedBy()[k] })
}

// Reaches reports whether a resource is known to be in the build in which an entry applies its patch.
func (h *Host) Reaches(entry PatchEntry, o *Origin) bool { return h.changes(entry.in, o) }

// BuildsOn reports whether a kustomization that lists the first resource or patch is known to build the second too.
func (h *Host) BuildsOn(outer, inner *Origin) bool {
	return slices.ContainsFunc(h.listersOf(outer), func(k *kustomization) bool { return h.changes(k, inner) })
}
