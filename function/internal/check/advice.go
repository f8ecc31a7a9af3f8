package check

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/rule"
)

// inConfig starts advice that only a PodMetadata config can follow. It is "" if the rules stand in one already, and do
// not come from flags or a ConfigMap.
func inConfig(rules ...*rule.Rule) string {
	if slices.ContainsFunc(rules, func(r *rule.Rule) bool { return r.Path == nil }) {
		return "write the rule in a PodMetadata config and "
	}
	return ""
}

// clusterScope is what a rule must say to become a cluster rule, which may not overwrite labels.
func clusterScope(needsKeep bool) string {
	if needsKeep {
		return "scope: cluster and onConflict: keep"
	}
	return "scope: cluster"
}

func overwritesLabels(r *rule.Rule) bool {
	copiesLabels := func(p config.Propagation) bool { return len(p.Labels) > 0 }
	return r.OnConflict != config.Keep && (len(r.Labels) > 0 || slices.ContainsFunc(r.Propagate, copiesLabels))
}
