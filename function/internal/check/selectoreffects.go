package check

import (
	"fmt"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
)

// selectorContext is what the checks on selectors share.
type selectorContext struct {
	index func() *podselector.Index
}

func newSelectorContext(c *Context) *selectorContext {
	return &selectorContext{index: sync.OnceValue(func() *podselector.Index {
		changing := map[string]bool{}
		for _, o := range c.Outcomes {
			for _, change := range o.ChangesTo(meta.Labels) {
				changing[change.Name] = true
			}
		}
		return podselector.NewIndex(podselector.Find(c.Index, c.Workloads, changing), changing, c.Index)
	})}
}

func selectorEffects(ctx *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	changes := o.ChangesTo(meta.Labels)
	if len(changes) == 0 {
		return nil
	}
	keys := make([]string, len(changes))
	for i, c := range changes {
		keys[i] = c.Name
	}
	lost, gained := ctx.selectors.index().Effects(o.Template, o.Before()[meta.Labels], o.After[meta.Labels], keys)
	pods := o.Resource.String()
	if !o.Fields[meta.Labels].IsOwn() {
		pods = "the pods of " + pods
	}
	for _, c := range changes {
		if affected, ok := lost[c.Name]; ok {
			findings = append(findings, o.AboutChange(config.SelectorLost, c,
				fmt.Sprintf(", so %s would no longer select %s; change the selector too, or leave the label", affected, pods)))
		}
		if affected, ok := gained[c.Name]; ok {
			findings = append(findings, o.AboutChange(config.SelectorGained, c,
				fmt.Sprintf(", so %s would newly select %s; if that is the aim, lower selector-gained under checks", affected, pods)))
		}
	}
	return findings
}
