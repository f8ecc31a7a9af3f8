package rule

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// routeFor is the way by which a rule's keys for one map get to the pods. If there is none, it notes the obstacle.
func (e *evaluation) routeFor(r *Rule, m meta.Map) workload.Route {
	route := e.Fields[m].Route
	if route == workload.ByPolicy && (!e.pass.policies || e.IsOverride()) {
		route = workload.NoRoute
	}
	if route == workload.NoRoute && !e.IsOverride() && !e.isReachedAsPart(r) {
		if named := r.names(e.subject); named || e.obstacles().NoRoute[m] == nil {
			e.obstacles().NoRoute[m], e.obstacles().Named[m] = r, named
		}
	}
	return route
}

// isReachedAsPart reports whether the rule also selects the component that these pods are part of.
func (e *evaluation) isReachedAsPart(r *Rule) bool {
	return e.Component.PartOf != "" && slices.ContainsFunc(e.Resource.Templates, func(t *workload.Template) bool {
		return t.Component.Name == e.Component.PartOf &&
			slices.Contains(e.pass.selectors.rulesFor(false, subject{Template: t, own: e.subject.own, pod: t.Metadata}), r)
	})
}
