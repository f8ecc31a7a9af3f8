package check

import (
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

func ownSelector(o *rule.Outcome) {
	for _, requirement := range o.Selector {
		if requirement.Matches(labels.Set(o.After[meta.Labels])) {
			continue
		}
		key := meta.Key{Map: meta.Labels, Name: requirement.Key()}
		if c, changed := o.Change(key); changed {
			o.ReportChange(finding.Finding{Check: config.OwnSelector}, c, fmt.Sprintf(
				", but its own selector needs %q, so the %s would be refused or lose its pods; use another key, or exclude this workload",
				&requirement, o.Resource.Kind))
			continue
		}
		// Without containers this is a patch, whose labels are not all there is.
		if field := o.Fields[meta.Labels]; o.Spec != nil && len(o.Spec.Containers) > 0 && field.Path != nil && !field.Broken {
			o.Report(finding.Finding{
				Check: config.OwnSelector, Old: true, Place: o.Place(key),
				Message: fmt.Sprintf("its own selector needs %q, which the labels of %s do not meet, so the %s would be refused; make the two agree",
					&requirement, o.Pods(), o.Resource.Kind),
			})
		}
	}
}

func defaultedSelector(o *rule.Outcome) {
	edits := o.Edits(meta.Labels)
	if !o.Component.DefaultedSelector || len(o.Selector) > 0 || len(edits) == 0 || len(o.Set[meta.Labels]) == 0 {
		return
	}
	selector, _ := json.Marshal(o.Set[meta.Labels]) // A map of strings always encodes.
	path := o.Component.Selector
	if o.Resource.Group == "extensions" {
		path += ".matchLabels"
	}
	o.ReportChange(finding.Finding{Check: config.DefaultedSelector}, edits[0], fmt.Sprintf(
		", but the %s has no selector and takes one from these labels, so applying a changed label is refused, and replacing it would abandon the pods that it runs now; first add %s: %s",
		o.Resource.Kind, path, selector))
}
