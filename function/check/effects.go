package check

import (
	"fmt"

	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/meta"
	"podmeta.dev/podmeta/function/rule"
	"podmeta.dev/podmeta/function/selector"
)

func selectorEffects(o *rule.Outcome, selectors *selector.Index) {
	changes := o.ChangesTo(meta.Labels)
	if len(changes) == 0 {
		return
	}
	keys := make([]string, len(changes))
	for i, c := range changes {
		keys[i] = c.Name
	}
	report := func(check finding.Check, affected selector.Affected, text string) {
		if c, ok := o.Change(meta.Key{Map: meta.Labels, Name: affected.Key}); ok && affected.Total > 0 {
			o.ReportChange(finding.Finding{Check: check}, c, fmt.Sprintf(text, affected, o.Resource))
		}
	}
	lost, gained := selectors.Effects(o.Template, o.Set[meta.Labels], o.After[meta.Labels], keys)
	report(finding.SelectorLost, lost, ", so %s would no longer select the pods of %s; change the selector too, or leave the label")
	report(finding.SelectorGained, gained, ", so %s would newly select the pods of %s; if that is the aim, lower selector-gained under checks")
}
