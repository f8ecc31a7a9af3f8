package rule

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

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

// noSource notes that a value for one of the given maps is not there. It does not if the cluster's policy will find the
// value itself, or if the value could not reach the pods anyway, which is reported as unreachable.
func (e *evaluation) noSource(missing NoSource, maps ...meta.Map) {
	wouldReach := false
	for _, m := range maps {
		if e.routeFor(missing.Rule, m) != workload.NoRoute {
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
