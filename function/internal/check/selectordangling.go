package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/internal/phrase"
)

func danglingSelector(ctx *Context, s *podselector.Selector) []finding.Finding {
	var findings []finding.Finding
	for _, miss := range ctx.selectors.index().NearMisses(s) {
		has := fmt.Sprintf("%s has %s", miss.Pods.Resource, phrase.Quote(miss.Key+"="+miss.Value))
		fix := "correct one of the two"
		if miss.OnWorkload {
			has, fix = fmt.Sprintf("that label is on %s itself, and not", miss.Pods.Resource), "put it on the pods, or select by a label that they have"
		}
		if !miss.Pods.Fields[meta.Labels].IsOwn() {
			has += " on " + miss.Pods.Pods()
		}
		findings = append(findings, aboutPods(miss.Pods, finding.Finding{
			Check: config.DanglingSelector, Location: s.Resource.Locate(miss.Path),
			Message: fmt.Sprintf("its %s matches no pod of the input, because it needs %s, while %s; %s", s.Role(), phrase.Quote(miss.Unmet.String()), has, fix),
		})...)
	}
	return findings
}
