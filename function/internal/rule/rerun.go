package rule

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/value"
)

// rerun runs the rules again on their result for one resource. kpt renders in place, so that second run will happen.
func (e *Evaluator) rerun(outcomes []*Outcome, values *value.Cache) {
	if len(outcomes) == 0 || e.idempotent && len(outcomes) == 1 {
		return
	}
	// A resource without edits can come out differently only if one of its sources is edited.
	if !slices.ContainsFunc(outcomes, func(o *Outcome) bool { return o.IsEdited() || slices.ContainsFunc(o.Rules, (*Rule).hasFrom) }) {
		return
	}
	edits := editsByField(outcomes)
	again, own := resourcePass{e.second, values, edits}, edits.ownMetadata(edits.resource).Set
	for _, first := range outcomes {
		second := again.evaluate(subject{Template: first.Template, own: own, pod: edits.podMetadata(first.Template)}, false)
		if second.IsEdited() || second.Obstacles != nil || second.IsDeferred() || first.IsDeferred() {
			first.Rerun = second
		}
	}
}

// readsMetadata reports whether what a rule does depends on labels or annotations, which rules may change.
func (s *Set) readsMetadata(r *Rule) bool {
	selectsBy := func(s *selector) bool { return s.metadata.isSet() || s.pod.isSet() }
	return r.OnConflict == config.Fail || len(r.propagate) > 0 || r.hasFrom() ||
		slices.ContainsFunc(r.selectors, selectsBy) || slices.ContainsFunc(r.exclude, selectsBy) ||
		slices.ContainsFunc(r.Values, func(v Value) bool { return v.computed != nil && v.computed.readsMetadata(s.Rules) })
}

// hasFrom reports whether the rule takes anything from another resource.
func (r *Rule) hasFrom() bool {
	return slices.ContainsFunc(r.propagate, func(p *propagation) bool { return p.from != nil }) ||
		slices.ContainsFunc(r.Values, func(v Value) bool { return v.computed != nil && v.computed.from != nil })
}
