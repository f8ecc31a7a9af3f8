package rule

import (
	"cmp"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// evaluateOverride runs the rules on a template that describes no pods. It is selected as the template that it
// overrides, and a patch as each workload of the input that it applies to.
func (p resourcePass) evaluateOverride(t subject) *Outcome {
	whole := t
	if t.Overridden != nil {
		whole = subject{Template: t.Overridden, own: t.own, pod: t.Overridden.Metadata}
	}
	var results []patchResult
	bases := p.index.PatchedBy(t.Resource)
	for _, base := range bases {
		if len(bases) > 1 && p.index.IsDeletedFor(t.Resource, base) {
			continue
		}
		if subjects := subjectsIn(base, whole.Template); subjects != nil {
			results = append(results, patchResult{base, p.evaluateAs(t, false, subjects...)})
		}
	}
	switch len(results) {
	case 0:
		return p.evaluateAs(t, false, whole)
	case 1:
		return results[0].Outcome
	}
	return p.combine(t.Template, results)
}

// subjectsIn returns the templates of a workload that one of a patch may be merged into, the one at the same path first.
// Each comes twice, in the patch's file and in its own, so that a path selector may name either.
func subjectsIn(base *workload.Resource, patch *workload.Template) []subject {
	// The workload as the patch's overlay has it, which is what decides the nearest Namespace or ConfigMap.
	overlaid, origin := *base, *base.Origin
	origin.Path, origin.Patch, overlaid.Origin = patch.Resource.Origin.Path, patch.Resource.Origin.Patch, &origin
	var subjects []subject
	for _, whole := range base.Templates {
		if !describeSamePods(whole, patch) {
			continue
		}
		moved, at := *whole, len(subjects)
		moved.Resource = &overlaid
		if slices.Equal(whole.Path, patch.Path) {
			at = 0
		}
		subjects = slices.Insert(subjects, at, subject{&moved, base.Set, whole.Metadata, base}, subject{whole, base.Set, whole.Metadata, base})
	}
	return subjects
}

// describeSamePods reports whether a patch's template is merged into a workload's, which may be of another kind.
func describeSamePods(whole, patch *workload.Template) bool {
	return whole.Component == patch.Component || whole.Resource.Kind != patch.Resource.Kind && slices.Equal(whole.Path, patch.Path)
}

func (e *evaluation) isPatch() bool { return e.Resource.Origin.Patch != nil }

// hasBase reports whether the template is in a patch whose workload is in the input.
func (e *evaluation) hasBase() bool { return e.subject.base != nil }

// lacksBase reports whether the template is in a patch that a kustomization applies to a workload which the input lacks.
func (e *evaluation) lacksBase() bool {
	return e.isPatch() && !e.hasBase() && e.Resource.Origin.Patch.IsListed()
}

// base is the workload that the template's patch applies to, or else the template's own resource.
func (e *evaluation) base() *workload.Resource { return cmp.Or(e.subject.base, e.Resource) }

// deletes reports whether the template is in a patch that takes a key off the pods.
func (e *evaluation) deletes(key meta.Key) bool {
	return e.isPatch() && e.Resource.Origin.Patch.IsListed() && (e.DeletesMap(key.Map) || e.isNull(key))
}

// noteDeletedMap reports a patch that takes away the whole map in which a rule sets a key. Writing the key there would
// bring back all the workload's others.
func (e *evaluation) noteDeletedMap(r *Rule, key meta.Key) {
	if e.deletes(key) {
		e.obstacles().Unsupported = append(e.obstacles().Unsupported, Unsupported{
			Rule: r, Map: key.Map, What: fmt.Sprintf("set %s on %s, since this patch deletes all their %s", key, e.Pods(), key.Map),
			Fix: "delete single keys with null, or write `$patch: replace` there",
		})
	}
}

// patchResult is what the rules want of a patch for one of the workloads that it applies to.
type patchResult struct {
	base *workload.Resource
	*Outcome
}

// combine makes the changes to a patch that all its workloads want, and reports the keys on which they disagree.
func (p resourcePass) combine(t *workload.Template, results []patchResult) *Outcome {
	e := evaluation{Outcome: &Outcome{Template: t}}
	type wanted struct {
		Change
		by patchResult
	}
	var all []wanted
	for _, result := range results {
		e.Rules, e.Status = append(e.Rules, result.Rules...), max(e.Status, result.Status)
		if result.Obstacles != nil {
			e.obstacles().add(result.Obstacles)
		}
		for _, c := range result.Changes {
			all = append(all, wanted{c, result})
		}
	}
	slices.SortFunc(e.Rules, byOrder)
	e.Rules = slices.Compact(e.Rules)
	slices.SortStableFunc(all, func(a, b wanted) int { return a.Compare(b.Key) })
	for _, w := range slices.CompactFunc(all, func(a, b wanted) bool { return a.Key == b.Key }) {
		i := slices.IndexFunc(results, func(other patchResult) bool { return other.wants(w.Key) != w.by.wants(w.Key) })
		if i < 0 {
			e.Changes = append(e.Changes, w.Change)
			continue
		}
		if e.Obstacles != nil && slices.ContainsFunc(e.Obstacles.NoSources, func(n NoSource) bool { return n.key == w.Key }) {
			// A warning says already that the key is left as it is.
			continue
		}
		// A guess at the patch's workloads must not fail a run.
		isCertain := p.index.SurelyPatches(t.Resource, w.by.base) && p.index.SurelyPatches(t.Resource, results[i].base)
		e.obstacles().Unsupported = append(e.obstacles().Unsupported, Unsupported{
			Rule: w.Rule, Map: w.Map, Named: isCertain,
			What: fmt.Sprintf("change %s in this patch, since the workloads that share it need different results: %s, but %s",
				w.Key, w.by.describe(w.Key), results[i].describe(w.Key)),
			Fix: "give each a patch of its own, or take the key out of this one",
		})
	}
	return e.Outcome
}

// wants says what the patch should hold for a key.
func (r patchResult) wants(key meta.Key) string {
	text, has := r.AfterIn(key.Map).Lookup(key.Name)
	if !has {
		return "no such key"
	}
	return fmt.Sprintf("%q", text)
}

func (r patchResult) describe(key meta.Key) string {
	return fmt.Sprintf("%s for %s in %s", r.wants(key), r.base, r.base.Origin.File)
}

func (o *Obstacles) add(more *Obstacles) {
	o.Conflicts, o.Unquoted = append(o.Conflicts, more.Conflicts...), append(o.Unquoted, more.Unquoted...)
	o.Unmet, o.Unsupported = append(o.Unmet, more.Unmet...), append(o.Unsupported, more.Unsupported...)
	for _, n := range more.NoSources {
		if n.key.Name == "" || !slices.ContainsFunc(o.NoSources, func(other NoSource) bool { return other.key == n.key }) {
			o.NoSources = append(o.NoSources, n)
		}
	}
}
