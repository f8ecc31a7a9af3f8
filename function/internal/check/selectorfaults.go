package check

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/parallel"
)

// selectorFaults reports the selectors that cannot be read and, in check mode, those that are wrong whatever the rules do.
func selectorFaults(ctx *Context) []finding.Finding {
	selectors := ctx.selectors.index()
	var findings []finding.Finding
	if ctx.Spec.Mode == config.Check {
		findings = slices.Concat(parallel.Map(selectors.Standing(), func(s *podselector.Selector) []finding.Finding {
			return slices.Concat(danglingSelector(ctx, s), batchInService(ctx, s), volatileSelector(ctx, s))
		})...)
		for _, o := range ctx.Outcomes {
			findings = append(findings, volatileOwnSelector(o)...)
		}
	}
	for _, err := range selectors.Errors() {
		findings = append(findings, finding.Finding{Check: config.InvalidInput, Message: err.Reason, Location: err.Location})
	}
	return findings
}

// aboutPods grades a finding as the rules for some pods ask. There is none if no rule selects them.
func aboutPods(o *rule.Outcome, f finding.Finding) []finding.Finding {
	if !isSelected(o) {
		return nil
	}
	return []finding.Finding{o.Attribute(f)}
}

func isSelected(o *rule.Outcome) bool { return o.Status != rule.NotSelected }
