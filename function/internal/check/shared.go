package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

func sharedFields(o *rule.Outcome) {
	for m, others := range [...]string{o.Component.Shared.Labels, o.Component.Shared.Annotations} {
		if edits := o.Edits(meta.Map(m)); others != "" && len(edits) > 0 {
			o.Report(finding.Finding{
				Check: config.SharedField, Place: o.PlaceOfMap(meta.Map(m)), Rule: edits[0].Rule.Label,
				Message: fmt.Sprintf("what changes in %s for %s also lands on %s", o.Fields[m].Path, o.Pods(), others),
			})
		}
	}
}
