package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
)

func selectorEffects(o *rule.Outcome, selectors *podselector.Index) {
	changes := o.ChangesTo(meta.Labels)
	if len(changes) == 0 {
		return
	}
	keys := make([]string, len(changes))
	for i, c := range changes {
		keys[i] = c.Name
	}
	lost, gained := selectors.Effects(o.Template, o.Set[meta.Labels], o.After[meta.Labels], keys)
	pods := o.Resource.String()
	if !o.Fields[meta.Labels].IsOwn() {
		pods = "the pods of " + pods
	}
	for _, c := range changes {
		if affected, ok := lost[c.Name]; ok {
			o.ReportChange(finding.Finding{Check: config.SelectorLost}, c,
				fmt.Sprintf(", so %s would no longer select %s; change the selector too, or leave the label", affected, pods))
		}
		if affected, ok := gained[c.Name]; ok {
			o.ReportChange(finding.Finding{Check: config.SelectorGained}, c,
				fmt.Sprintf(", so %s would newly select %s; if that is the aim, lower selector-gained under checks", affected, pods))
		}
	}
}
