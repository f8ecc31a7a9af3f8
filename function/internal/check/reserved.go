package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

func reservedKeys(o *rule.Outcome) {
	for _, m := range meta.Maps {
		for _, c := range o.Edits(m) {
			owner := ownerOf(o, c.Key)
			// Taking a controller's key off a template only gives it back to the controller.
			if owner != "" && (c.Has || o.Fields[m].IsOwn()) {
				o.ReportChange(finding.Finding{Check: config.ReservedKey}, c,
					fmt.Sprintf(", but that key belongs to %s, which would overwrite it, refuse it or lose track of the pods; use another key", owner))
			}
		}
		reservedInPolicy(o, m)
	}
	reservedAsItStands(o)
}

// reservedAsItStands finds the labels of a template to which its controller gives another value.
func reservedAsItStands(o *rule.Outcome) {
	for name := range o.Component.Added {
		key := meta.Key{Map: meta.Labels, Name: name}
		value, held := o.Get(key)
		if !held || o.SelectsByAdded() {
			continue
		}
		added, _ := o.Added(name)
		if _, changed := o.Change(key); !changed && value != added {
			o.Report(finding.Finding{
				Check: config.ReservedKey, Old: true, Place: o.Place(key),
				Message: fmt.Sprintf("%s of %s is %s, but that key belongs to %s, which would overwrite it or refuse it; take the key away",
					key, o.Pods(), phrase.Quote(value), ownerOf(o, key)),
			})
		}
	}
}

// reservedInPolicy cannot be lowered: a controller that does not find its pods creates more, without end.
func reservedInPolicy(o *rule.Outcome, m meta.Map) {
	deferred := o.Deferred[m]
	if deferred.IsEmpty() {
		return
	}
	names := slices.Concat(deferred.Remove, slices.Collect(maps.Keys(deferred.Set)), slices.Collect(maps.Keys(deferred.Default)))
	slices.Sort(names)
	selector, _ := o.PodSelector() // Package admission reports an unusable one.
	for _, name := range slices.Compact(names) {
		key := meta.Key{Map: m, Name: name}
		owner := ownerOf(o, key)
		if m == meta.Labels && slices.ContainsFunc(selector, func(r labels.Requirement) bool { return r.Key() == name }) {
			owner = "the controller that finds the pods by it"
		}
		if owner == "" || rule.IsPattern(name) {
			continue
		}
		f := finding.Finding{Check: config.ReservedKey, Firm: true, Place: o.Place(key)}
		if c, ok := o.Change(key); ok {
			f.Rule = c.Rule.Label
		}
		f.Message = fmt.Sprintf("an admission policy would change %s on %s, but that key belongs to %s; "+
			"a controller that loses its pods creates more without end, so use another key", key, o.Pods(), owner)
		o.Report(f)
	}
}

func ownerOf(o *rule.Outcome, key meta.Key) string {
	if owner, ok := known.Reserved(key); ok {
		return owner
	}
	_, added := o.Component.Added[key.Name]
	switch {
	case added && key.Map == meta.Labels, rule.KeyList(o.Component.ReservedIn(key.Map)).Has(key.Name):
		return "the operator"
	case key.Map == meta.Annotations && o.Fields[key.Map].IsOwn() && meta.IsBookkeeping(key.Name) && strings.Contains(key.Name, "config.k"):
		// These tell a host where the resource is from, and whether to apply it.
		return "the host"
	}
	return ""
}
