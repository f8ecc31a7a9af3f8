package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

func sharedFields(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for m, others := range [...]string{o.Component.Shared.Labels, o.Component.Shared.Annotations} {
		if edits := o.Edits(meta.Map(m)); others != "" && len(edits) > 0 {
			findings = append(findings, finding.Finding{
				Check: config.SharedField, Location: o.LocateMap(meta.Map(m)), Rule: edits[0].Rule.DisplayName,
				Message: fmt.Sprintf("what changes in %s for %s also lands on %s", o.Fields[m].Path, o.Pods(), others),
			})
		}
	}
	return findings
}
