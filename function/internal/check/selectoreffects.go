package check

import (
	"fmt"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// selectorContext is what the checks on selectors share.
type selectorContext struct {
	index func() *podselector.Index
	// keyReaders holds what keyReadersIn says of each resource with pods that lose a key.
	keyReaders parallel.Cache[*workload.Resource, map[keyOfPods]string]
	// ports holds those of the batch pods that a Service selects, since many Services may ask for the same.
	ports parallel.Cache[*workload.Template, []known.ContainerPort]
}

func newSelectorContext(c *Context) *selectorContext {
	return &selectorContext{index: sync.OnceValue(func() *podselector.Index {
		return podselector.NewIndex(c.SelectingKinds, c.Index, c.Outcomes, c.Spec.Mode == config.Check)
	})}
}

// selectorEffects reports what depends on the keys that change: selectors, and whatever reads a key that is removed.
func selectorEffects(ctx *Context, o *rule.Outcome) []finding.Finding {
	findings := keysThatThePodReads(ctx, o)
	if len(o.ChangesTo(meta.Labels)) == 0 {
		return findings
	}
	for _, e := range ctx.selectors.index().Effects(o) {
		report := func(check config.CheckID, severity config.Severity, affected podselector.Affected, format string) {
			if !affected.IsEmpty() {
				f := o.AboutChange(check, e.Change, fmt.Sprintf(format, affected, podsOf(o)))
				f.Severity = severity
				findings = append(findings, f)
			}
		}
		report(config.SelectorLost, "", e.Lost, ", so %s would no longer select %s; change the selector too, or leave the label")
		report(config.SelectorGained, "", e.Gained, ", so %s would newly select %s; if that is the aim, lower selector-gained under checks in a config")
		report(config.SelectorLost, config.Warning, e.Unsure,
			", and that key is in an expression of %s, which podmeta cannot evaluate; make sure that it still says the same of %s")
		report(config.KeyInUse, "", e.Readers, ", but %s would no longer find it on %s; keep the label, or change what reads it too")
	}
	return findings
}

// podsOf names a template's pods in a message about another resource.
func podsOf(o *rule.Outcome) string {
	if o.Fields[meta.Labels].IsOwn() {
		return o.Resource.String()
	}
	return "the pods of " + o.Resource.String()
}
