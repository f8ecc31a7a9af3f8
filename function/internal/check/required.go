package check

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// missingKeys reports the keys under `require` that the pods lack once all rules have run.
func missingKeys(_ *Context, o *rule.Outcome) []finding.Finding {
	if o.IsOverride() {
		return nil
	}
	var findings []finding.Finding
	for _, r := range o.Rules {
		for _, m := range meta.Maps {
			for _, entry := range r.Required(m) {
				if slices.ContainsFunc(meta.KeyList{entry}.Among(o.After[m]), func(name string) bool { return o.HasValue(meta.Key{Map: m, Name: name}) }) {
					continue
				}
				key, fix := meta.Key{Map: m, Name: entry}, "set it in the manifest or in a rule"
				if o.Fields[m].Route != workload.InManifest {
					fix = "set it in a rule, through spec.admission, or exclude these pods, which have no field for it"
				}
				findings = append(findings, finding.Finding{
					Check: config.MissingKey, Rule: r.DisplayName, Location: o.Locate(key),
					Message: fmt.Sprintf("%s have no %s, which %s requires; %s", o.Pods(), key, r, fix),
				})
			}
		}
	}
	return findings
}
