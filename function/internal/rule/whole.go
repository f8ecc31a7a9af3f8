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
	if e.Fields[m].Route == workload.InManifest || e.Whole == nil && e.InheritsFrom == "" {
		return false
	}
	route := e.openRoute(r, m)
	return slices.ContainsFunc(e.wholes(), func(whole subject) bool {
		return (route == workload.NoRoute || whole.Fields[m].Route == workload.InManifest) &&
			slices.Contains(e.pass.selectors.rulesFor(false, whole), r)
	})
}

// wholes returns the templates that the pods are part of, or inherit from.
func (e *evaluation) wholes() []subject {
	var wholes []subject
	if e.Whole != nil {
		wholes = append(wholes, subject{Template: e.Whole, own: e.subject.own, pod: e.Whole.Metadata})
	}
	if e.InheritsFrom == "" {
		return wholes
	}
	inherits := e.Component.Inherits
	for _, r := range e.pass.index.Referenced(e.Template, workload.GroupKind{Group: e.Resource.Group, Kind: inherits.Kind}, e.InheritsFrom) {
		for _, t := range r.Templates {
			if t.Component.Name == cmp.Or(inherits.Component, workload.MainComponent) {
				wholes = append(wholes, subject{Template: t, own: r.Set, pod: t.Metadata})
			}
		}
	}
	return wholes
}
