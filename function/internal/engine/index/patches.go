package index

import (
	"cmp"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
)

// targets is the resources that a patch applies to.
type targets struct {
	all []*workload.Resource
	// inBuild is set if the builds that list the patch have them. Otherwise they are the nearest that fit.
	inBuild bool
	// isNamespaceGuessed is set if one of them is not known to be in the namespace that a target asks for.
	isNamespaceGuessed bool
}

// PatchedBy returns the resources that a patch applies to: those in the builds that list it or, if the input shows none,
// the nearest that fit. It is nil for any other resource. Callers share the list.
func (x *Index) PatchedBy(patch *workload.Resource) []*workload.Resource {
	if patch.Origin.Patch == nil {
		return nil
	}
	return x.targetsOf(patch).all
}

// SurelyPatches reports whether it took no guess to find a resource that PatchedBy returned.
func (x *Index) SurelyPatches(patch, r *workload.Resource) bool {
	found := x.targetsOf(patch)
	return found.inBuild && !found.isNamespaceGuessed && !x.Host.MayMiss(patch.Origin, r.Origin)
}

// IsDeletedFor reports whether each build that has a patch also has one that deletes the resource.
func (x *Index) IsDeletedFor(patch, r *workload.Resource) bool {
	return slices.ContainsFunc(x.PatchesOf(r), func(other *workload.Resource) bool {
		return x.Host.ListersOf(patch.Origin).AlwaysBuildsOn(x.Host.ListersOf(other.Origin)) && other.IsDeletion()
	})
}

func (x *Index) targetsOf(patch *workload.Resource) targets {
	return x.byKind[patch.GroupKind()].patchedBy.Get(patch, func() targets {
		if built := x.findTargets(patch, true); built.all != nil {
			return built
		}
		return x.findTargets(patch, false)
	})
}

func (x *Index) findTargets(patch *workload.Resource, inBuild bool) targets {
	found := targets{inBuild: inBuild}
	for _, entry := range patch.Origin.Patch.Entries {
		target := x.Host.TargetOf(entry, idOf(patch))
		for _, t := range x.types {
			if target == nil || !mayApply(patch.Type, t.Type) || !target.MatchesType(t.Gvk) {
				continue
			}
			k := x.byKind[workload.GroupKindOf(t.Gvk)]
			candidates := k.all()
			if target.Name != "" {
				candidates = cmp.Or(k.anywhere()[target.Name], &Definitions{})
			}
			var fit []*workload.Resource
			var inNamespace bool
			if !inBuild {
				if fit, _ = matching(target, candidates.All); len(fit) < len(candidates.All) {
					candidates = &Definitions{All: fit, host: x.Host}
				}
				fit = candidates.Nearest(patch)
			} else if fit, inNamespace = matching(target, candidates.builtBy(entry.In)); fit == nil && target.Name != "" {
				// A base may have given the resource this name.
				fit, inNamespace = matching(target, k.all().builtBy(entry.In))
			}
			found.all = append(found.all, fit...)
			found.isNamespaceGuessed = found.isNamespaceGuessed || !inNamespace && (len(fit) > 1 || fit != nil && entry.Target != nil)
		}
	}
	found.all = inOrder(found.all)
	return found
}

// mayApply reports whether podmeta follows a patch of one type to a resource of another, as a target may ask.
func mayApply(patch, to *workload.Type) bool {
	return workload.GroupKindOf(patch.Gvk) == workload.GroupKindOf(to.Gvk) || patch.Workload != nil && to.Workload != nil
}

func idOf(r *workload.Resource) resid.ResId {
	return resid.ResId{Gvk: r.Gvk, Name: r.Name, Namespace: r.OwnNamespace}
}

// matching returns the resources that a target matches in the right namespace or, if there are none, in any.
func matching(target *host.Target, resources []*workload.Resource) (fit []*workload.Resource, inNamespace bool) {
	var elsewhere []*workload.Resource
	for _, r := range resources {
		switch matches, inNamespace := target.Matches(host.Candidate{ResId: idOf(r), Set: r.Set, Origin: r.Origin}); {
		case matches && inNamespace:
			fit = append(fit, r)
		case matches:
			elsewhere = append(elsewhere, r)
		}
	}
	if fit == nil {
		return elsewhere, false
	}
	return fit, true
}

// inOrder sorts resources by file, and drops repeats.
func inOrder(resources []*workload.Resource) []*workload.Resource {
	slices.SortStableFunc(resources, func(a, b *workload.Resource) int {
		return cmp.Or(cmp.Compare(a.Origin.Path, b.Origin.Path), cmp.Compare(a.Origin.Index, b.Origin.Index), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(resources)
}

// PatchesOf returns the patches that some build applies to a resource.
func (x *Index) PatchesOf(r *workload.Resource) []*workload.Resource {
	if !x.Host.HasPatches() {
		return nil
	}
	return x.byKind[r.GroupKind()].patches()[r.Object]
}

func (x *Index) findPatches(kind workload.GroupKind) map[*manifest.Object][]*workload.Resource {
	to := x.types[slices.IndexFunc(x.types, func(t *objectType) bool { return workload.GroupKindOf(t.Gvk) == kind })]
	patches := map[*manifest.Object][]*workload.Resource{}
	for _, patch := range inOrder(collect(x.entries, func(e *entry) (*workload.Resource, bool) {
		if patch := x.Host.PatchOf(e.object); patch == nil || !patch.IsListed() || !mayApply(e.Type, to.Type) {
			return nil, false
		}
		r := x.read(e, nil)
		return r, r != nil
	})) {
		found := x.targetsOf(patch)
		for _, r := range found.all {
			// A workload that no known kustomization lists may be in a build that podmeta sees only a part of.
			if r.GroupKind() == kind && (found.inBuild || r.Templates != nil && x.Host.ListersOf(r.Origin) == nil) {
				patches[r.Object] = append(patches[r.Object], patch)
			}
		}
	}
	return patches
}
