package rule

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// undone returns what the cluster's policy would change of the other rules' work. It carries out the cluster rules once
// more when the pods are created, and knows nothing of the rules that came after them.
func (e *Evaluator) undone(first *Outcome) []Change {
	inCluster := func(r *Rule) bool { return r.Scope == config.Cluster }
	if !slices.ContainsFunc(first.Rules, inCluster) || !slices.ContainsFunc(first.Rules, func(r *Rule) bool { return !inCluster(r) }) ||
		first.Status != Evaluated || first.IsOverride() {
		return nil
	}
	// The policy reaches both maps of the pod, whatever the manifest has fields for.
	pod := *first.Template
	for _, m := range meta.Maps {
		pod.Fields[m].Route = workload.InManifest
	}
	created := subject{Template: first.Template, own: first.Resource.Set, pod: workload.Metadata{Set: first.After()}}
	admission := evaluation{Outcome: &Outcome{Template: &pod, Status: Evaluated}, pass: e.first, before: created.pod, after: draft{before: created.pod.Set}, subject: created}
	for _, r := range e.selectors.rulesFor(false, created) {
		if admission.isCovered(r) && slices.Contains(first.Rules, r) {
			admission.apply(r)
		}
	}
	admission.collectChanges()
	// Adding what no field could hold is the policy's job.
	return slices.DeleteFunc(slices.Clone(admission.Changes), func(c Change) bool {
		return !c.Had && first.Fields[c.Map].Route != workload.InManifest && !first.DeferredIn(c.Map).Remove.Has(c.Name)
	})
}
