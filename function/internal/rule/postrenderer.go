package rule

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// A post-renderer patches pods that podmeta never sees. It can set and remove keys, but nothing that depends on what
// the chart has put there.

// postRenderRemoval removes a rule's keys, whether or not the chart's pods have them.
func (e *evaluation) postRenderRemoval(r *Rule, m meta.Map) {
	for _, entry := range r.remove[m] {
		if meta.IsPattern(entry) {
			e.unsupportedBy(workload.ByPostRenderer, r, m, fmt.Sprintf("remove %s by the pattern %q", m, entry), "list the exact keys")
		} else {
			e.after.remove(author{rule: r}, meta.Key{Map: m, Name: entry})
		}
	}
}

// mayPostRender reports whether a rule's choice on conflicts can be honoured for a key.
func (e *evaluation) mayPostRender(r *Rule, key meta.Key) bool {
	isKnown := e.after.find(key) != nil || e.before.Has(key) || e.before.Flaws[key] == workload.Removed
	if isKnown || r.OnConflict != config.Keep && r.OnConflict != config.Fail {
		return true
	}
	fix := "choose overwrite"
	if r.OnConflict == config.Keep {
		fix += ", or keep with scope: cluster"
		if r.Path == nil {
			fix += " in a PodMetadata config"
		}
	}
	e.unsupportedBy(workload.ByPostRenderer, r, key.Map, fmt.Sprintf("honour onConflict: %s, since it does not see the values that the chart sets", r.OnConflict), fix)
	return false
}

// mayJudge reports whether the rule's selectors can tell if they mean a chart's pods.
func (e *evaluation) mayJudge(r *Rule) bool {
	verdicts := func(selectors []*selector, wanted verdict) bool {
		return slices.ContainsFunc(selectors, func(s *selector) bool { return s.judge(e.pass.index, e.subject) == wanted })
	}
	if (len(r.selectors) == 0 || verdicts(r.selectors, matched)) && !verdicts(r.exclude, unseen) {
		return true
	}
	e.unsupportedBy(workload.ByPostRenderer, r, meta.Labels, "select pods by their labels, annotations or service account",
		"select by the HelmRelease's own name or labels")
	return false
}
