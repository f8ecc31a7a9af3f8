package check

import (
	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

// undoneAtAdmission reports the keys for which a cluster rule's policy would have the last word, not a later rule.
func undoneAtAdmission(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, c := range o.Undone {
		findings = append(findings, o.AboutChange(config.UnstableRules, c, " when they are created, since it has scope: cluster, "+
			"and so undoes the work of another rule; exclude these pods from it, or give the other rule scope: cluster too"))
	}
	return findings
}
