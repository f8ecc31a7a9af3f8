package index

import (
	"cmp"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
)

// PatchedBy returns the resources that a patch applies to: those in the builds that list it or, if the input shows none,
// the nearest that fit. It is nil for any other resource. Callers share the list.
func (x *Index) PatchedBy(patch *workload.Resource) []*workload.Resource {
	if patch.Origin.Patch == nil {
		return nil
	}
	return x.byKind[patch.GroupKind()].patchedBy.Get(patch, func() []*workload.Resource {
		var built, nearest []*workload.Resource
		for _, entry := range patch.Origin.Patch.Entries {
			inBuild, near := x.targetsOf(patch, entry)
			built, nearest = append(built, inBuild...), append(nearest, near...)
		}
		if len(built) == 0 {
			built = nearest
		}
		slices.SortStableFunc(built, func(a, b *workload.Resource) int {
			return cmp.Or(cmp.Compare(a.Origin.Path, b.Origin.Path), cmp.Compare(a.Origin.Index, b.Origin.Index), cmp.Compare(a.Name, b.Name))
		})
		return slices.Compact(built)
	})
}

// targetsOf returns the resources that fit one entry of a patch and are in its build, and the nearest that fit.
func (x *Index) targetsOf(patch *workload.Resource, entry host.PatchEntry) (built, nearest []*workload.Resource) {
	k := x.byKind[patch.GroupKind()]
	inBuild := func(r *workload.Resource) bool { return x.Host.Reaches(entry, r.Origin) }
	if matches := entry.Matcher(); matches != nil {
		matching := &Definitions{All: filter(k.resources(), func(r *workload.Resource) bool { return matches(r.Gvk, r.Name, r.OwnNamespace, r.Set) })}
		return filter(matching.All, inBuild), matching.Nearest(patch)
	}
	name := patch.Name
	if entry.Target != nil {
		name = entry.Target.Name
	}
	anywhere := k.anywhere()[name]
	if anywhere == nil {
		return nil, nil
	}
	// A kustomization may set the namespace that the patch names, or the one that it leaves out.
	namespace := patch.Namespace
	if entry.Target != nil {
		namespace = cmp.Or(entry.Target.Namespace, namespace)
	}
	nearest = cmp.Or(x.Named(patch.GroupKind(), namespace, name), anywhere).Nearest(patch)
	if built = filter(nearest, inBuild); built == nil {
		built = filter(anywhere.All, inBuild)
	}
	return built, nearest
}

func filter(resources []*workload.Resource, keep func(*workload.Resource) bool) (kept []*workload.Resource) {
	for _, r := range resources {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// PatchesOf returns the patches that some build is known to apply to a resource.
func (x *Index) PatchesOf(r *workload.Resource) []*workload.Resource {
	if !x.Host.HasPatches() {
		return nil
	}
	return x.byKind[r.GroupKind()].patches()[r.Object]
}

func (x *Index) findPatches(kind workload.GroupKind) map[*manifest.Object][]*workload.Resource {
	patches := map[*manifest.Object][]*workload.Resource{}
	for _, patch := range collect(x.entriesOf(func(gvk resid.Gvk) bool { return workload.GroupKindOf(gvk) == kind }), func(e *entry) (*workload.Resource, bool) {
		r := x.read(e, nil)
		return r, r != nil && r.Origin.Patch != nil
	}) {
		for _, r := range x.PatchedBy(patch) {
			if x.Host.BuildsOn(patch.Origin, r.Origin) {
				patches[r.Object] = append(patches[r.Object], patch)
			}
		}
	}
	return patches
}
