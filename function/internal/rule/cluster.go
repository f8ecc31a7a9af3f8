package rule

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// SystemNamespaces are left out of a cluster rule's policy, unless a selector spells them out.
var SystemNamespaces = []string{"kube-system", "kube-public", "kube-node-lease"}

// LeavesOut reports whether a selector of a cluster rule passes over a namespace for being one of the system's.
func LeavesOut(s config.Selector, namespace string) bool {
	if !slices.Contains(SystemNamespaces, namespace) || (expression{text: s.Namespace}).spellsOut(namespace) {
		return false
	}
	requirements, _ := labels.ParseToRequirements(s.NamespaceSelector) // Compile reports one that does not parse.
	return !slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
		return r.Key() == workload.NamespaceNameLabel && workload.NeedsValue(&r) && slices.Contains(r.ValuesUnsorted(), namespace)
	})
}

// isCovered reports whether the cluster's policy carries out a rule on these pods, whatever their manifest allows.
func (e *evaluation) isCovered(r *Rule) bool {
	if r.Scope != config.Cluster {
		return false
	}
	if !LeavesOut(config.Selector{}, e.Namespace) {
		return true
	}
	for i, s := range r.selectors {
		if !LeavesOut(r.Selectors[i], e.Namespace) && s.takes(s.judge(e.pass.index, e.subject)) {
			return true
		}
	}
	return false
}

// cover notes the value that a key has once the cluster's policy has run, for pods whose manifest the rule cannot edit.
func (e *evaluation) cover(r *Rule, key meta.Key, value string) {
	if !e.isCovered(r) || r.OnConflict == config.Keep && e.covered.has(key) {
		return
	}
	if own, held := e.after.get(key); held && r.OnConflict == config.Keep && e.covered.find(key) == nil {
		value = own
	}
	e.covered.set(author{rule: r}, key, value)
}

// uncover notes the keys that a rule removes: those that the policy would have set and, if the policy carries out the
// rule, those that the pods arrive with.
func (e *evaluation) uncover(r *Rule, m meta.Map) {
	keys := e.covered.among(m, r.remove[m])
	if e.isCovered(r) {
		keys = append(keys, e.after.among(m, r.remove[m])...)
	}
	for _, key := range keys {
		e.covered.remove(author{rule: r}, key)
	}
}

// undone returns what the cluster's policy would change of the other rules' work. It carries out the cluster rules once
// more when the pods are created, and knows nothing of the rules that came after them.
func (p resourcePass) undone(first *Outcome) []Change {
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
	admission := evaluation{Outcome: &Outcome{Template: &pod, Status: Evaluated}, pass: p, before: created.pod, after: draft{before: created.pod.Set}, subject: created}
	for _, r := range p.selectors.rulesFor(false, created) {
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
