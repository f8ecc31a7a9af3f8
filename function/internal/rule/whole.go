package rule

import (
	"cmp"
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// isAnsweredFor reports whether the pods have no field for a map, and the rule also selects a template that they are
// part of or inherit from. If a policy can reach them, that template stands in only if it has the field.
func (e *evaluation) isAnsweredFor(r *Rule, m meta.Map) bool {
	route := e.openRoute(r, m)
	if e.Fields[m].Route == workload.InManifest || e.Component.PartOf == "" && e.InheritsFrom == "" {
		return false
	}
	return slices.ContainsFunc(e.wholes(), func(whole subject) bool {
		return (route == workload.NoRoute || whole.Fields[m].Route == workload.InManifest) &&
			slices.Contains(e.pass.selectors.rulesFor(false, whole), r)
	})
}

// wholes returns the templates that the pods are part of, or inherit from.
func (e *evaluation) wholes() []subject {
	var wholes []subject
	add := func(r *workload.Resource, own meta.Set, component string) {
		for _, t := range r.Templates {
			if t.Component.Name == component {
				wholes = append(wholes, subject{Template: t, own: own, pod: t.Metadata})
			}
		}
	}
	if e.Component.PartOf != "" {
		add(e.Resource, e.subject.own, e.Component.PartOf)
	}
	if e.InheritsFrom != "" {
		inherits := e.Component.Inherits
		for _, r := range e.pass.index.Referenced(e.Template, workload.GroupKind{Group: e.Resource.Group, Kind: inherits.Kind}, e.InheritsFrom) {
			add(r, r.Set, cmp.Or(inherits.Component, workload.MainComponent))
		}
	}
	return wholes
}
