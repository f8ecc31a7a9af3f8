package check

import (
	"encoding/json"
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

func ownSelector(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, requirement := range o.Selector {
		key, pod := meta.Key{Map: meta.Labels, Name: requirement.Key()}, o.Before()[meta.Labels]
		c, changed := o.Change(key)
		if changed {
			pod = o.AfterIn(meta.Labels)
		}
		if requirement.Matches(pod) {
			continue
		}
		if changed {
			findings = append(findings, o.AboutChange(config.OwnSelector, c, fmt.Sprintf(
				", but its own selector needs %q, so the %s would be refused or lose its pods; use another key, or %sexclude this workload",
				&requirement, o.Resource.Kind, inConfig(c.Rule))))
			continue
		}
		if podselector.IsUndecided(&requirement, o.Resource, pod) {
			continue
		}
		// Without containers this may be a patch, whose labels are not all there is.
		if field := o.Fields[meta.Labels]; !o.IsOverride() && o.Spec != nil && len(o.Spec.Containers) > 0 && field.Route == workload.InManifest && !field.Broken {
			findings = append(findings, finding.Finding{
				Check: config.OwnSelector, Preexisting: true, Location: o.Locate(key),
				Message: fmt.Sprintf("its own selector needs %q, which the labels of %s do not meet, so the %s would be refused; make the two agree",
					&requirement, o.Pods(), o.Resource.Kind),
			})
		}
	}
	return findings
}

func defaultedSelector(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	edits := o.Edits(meta.Labels)
	if !o.Component.DefaultedSelector || len(o.Selector) > 0 || len(edits) == 0 || len(o.Before()[meta.Labels]) == 0 {
		return nil
	}
	selector, _ := json.Marshal(o.Before()[meta.Labels].Map()) // A map of strings always encodes.
	path := o.Component.Selector
	if o.Resource.Group == "extensions" {
		path += ".matchLabels"
	}
	findings = append(findings, o.AboutChange(config.DefaultedSelector, edits[0], fmt.Sprintf(
		", but the %s has no selector and takes one from these labels, so applying a changed label is refused, and replacing it would abandon the pods that it runs now; first add %s: %s",
		o.Resource.Kind, path, selector)))
	return findings
}
