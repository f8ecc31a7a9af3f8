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

// routeFor is the way by which a rule's keys for one map get to the pods. If there is none, it notes the obstacle.
func (e *evaluation) routeFor(r *Rule, m meta.Map) workload.Route {
	if e.isAnsweredFor(r, m) {
		return workload.NoRoute
	}
	route := e.openRoute(r, m)
	if route == workload.NoRoute && !e.IsOverride() && !e.isCovered(r) {
		if named := r.names(e.pass.index, e.subject); named || e.obstacles().NoRoute[m] == nil {
			e.obstacles().NoRoute[m], e.obstacles().Named[m] = r, named
		}
	}
	return route
}

// openRoute is the pods' own route for a map, if the config lets a rule take it.
func (e *evaluation) openRoute(r *Rule, m meta.Map) workload.Route {
	route := e.Fields[m].Route
	if e.Status != Evaluated || route == workload.ByPolicy && (!e.pass.policies || e.IsOverride() || e.isCovered(r)) {
		return workload.NoRoute
	}
	return route
}

// Removes reports whether the rule takes a key off the pods.
func (r *Rule) Removes(key meta.Key) bool { return r.remove[key.Map].Has(key.Name) }

// isCovered reports whether the cluster's policy carries out a rule on these pods, whatever their manifest allows.
func (e *evaluation) isCovered(r *Rule) bool {
	return r.Scope == config.Cluster && (!LeavesOut(config.Selector{}, e.Namespace) ||
		slices.ContainsFunc(r.Selectors, func(s config.Selector) bool { return !LeavesOut(s, e.Namespace) }))
}

// cover notes a value that the cluster's policy gives to pods whose manifest cannot hold it.
func (e *evaluation) cover(r *Rule, key meta.Key, value string) {
	if e.isCovered(r) && (!e.covered.has(key) || r.OnConflict != config.Keep) {
		e.covered.set(author{rule: r}, key, value)
	}
}

// unsupported notes something that no route could do for these pods.
func (e *evaluation) unsupported(r *Rule, m meta.Map, what, fix string) {
	e.unsupportedBy(workload.NoRoute, r, m, what, fix)
}

func (e *evaluation) unsupportedBy(route workload.Route, r *Rule, m meta.Map, what, fix string) {
	if !e.isCovered(r) {
		e.obstacles().Unsupported = append(e.obstacles().Unsupported,
			Unsupported{Rule: r, Map: m, Route: route, Named: r.names(e.pass.index, e.subject), What: what, Fix: fix})
	}
}

// noSource notes a value that is not there. The cluster's policy finds its own for pods whose manifest cannot hold it.
// Nor does it matter to pods that it could not reach anyway: those are reported as unreachable.
func (e *evaluation) noSource(missing NoSource) {
	wouldReach := false
	for _, m := range meta.Maps {
		if missing.Rule.takesValuesFor(m) && e.routeFor(missing.Rule, m) != workload.NoRoute {
			wouldReach = true
		}
	}
	if !wouldReach {
		return
	}
	hasField := slices.ContainsFunc(e.Fields[:], func(f workload.Field) bool { return f.Route == workload.InManifest })
	if hasField && e.Status == Evaluated || !e.isCovered(missing.Rule) {
		e.obstacles().NoSources = append(e.obstacles().NoSources, missing)
	}
}

// takesValuesFor reports whether the rule computes or propagates any value of a map.
func (r *Rule) takesValuesFor(m meta.Map) bool {
	return slices.ContainsFunc(r.Values, func(v Value) bool { return v.Map == m && v.computed != nil }) ||
		slices.ContainsFunc(r.propagate, func(p *propagation) bool { return len(p.keys[m]) > 0 })
}
