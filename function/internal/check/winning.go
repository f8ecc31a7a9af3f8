package check

import (
	"fmt"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// winningLabels reports the labels that the pods take from another place in the resource, against what the rules want.
func winningLabels(c *Context, o *rule.Outcome) []finding.Finding {
	if o.Component.WinningLabels == "" || o.Fields[meta.Labels].Route != workload.InManifest {
		return nil
	}
	var findings []finding.Finding
	after := o.After()
	for _, site := range c.Index.Fields(o.Resource, o.WinningLabelsPath())[0] {
		for name, node := range yamlnode.Entries(site.Node) {
			key, value := meta.Key{Map: meta.Labels, Name: name.Value}, yamlnode.Text(node)
			wanted, isSet := after.Get(key)
			goesAgainst := func(r *rule.Rule) bool {
				if !isSet {
					return r.Removes(key)
				}
				return value != wanted && wantsValueFor(r, key)
			}
			if slices.ContainsFunc(o.Rules, goesAgainst) {
				findings = append(findings, finding.Finding{
					Check: config.Unreachable, Location: o.Resource.Locate(site.Path.Key(key.Name)),
					Message: fmt.Sprintf("%s get %s with the value %s from %s, which wins over %s; other objects get it too, so change it there yourself",
						o.Pods(), key, phrase.Quote(value), site.Path, o.Fields[meta.Labels].Path),
				})
			}
		}
	}
	return findings
}

// wantsValueFor reports whether a rule sets or propagates a label, or requires it to have a certain value.
func wantsValueFor(r *rule.Rule, label meta.Key) bool {
	_, sets := r.Labels[label.Name]
	return sets ||
		slices.ContainsFunc(r.Propagate, func(p config.Propagation) bool { return meta.KeyList(p.Labels).Has(label.Name) }) ||
		slices.ContainsFunc(r.Require.Labels, func(entry string) bool { return strings.HasPrefix(entry, label.Name+"=") })
}
