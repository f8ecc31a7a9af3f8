package check

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

// Pending reports, for check mode, that a template has changes due.
func Pending(o *rule.Outcome) {
	edits := slices.Concat(o.Edits(meta.Labels), o.Edits(meta.Annotations))
	if len(edits) == 0 {
		return
	}
	also := ""
	if more := edits[1:]; len(more) > 0 {
		var keys []string
		for _, c := range more[:min(len(more), phrase.Named)] {
			keys = append(keys, c.String())
		}
		also = fmt.Sprintf(", as are changes to %s", phrase.Few(keys, len(more)))
	}
	o.ReportChange(finding.Finding{Check: config.PendingChange}, edits[0],
		", and that is still due"+also+"; run podmeta in inject mode and commit the result")
}
