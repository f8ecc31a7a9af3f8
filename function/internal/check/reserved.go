package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

func reservedKeys(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, m := range meta.Maps {
		for _, c := range o.Edits(m) {
			owner := ownerOf(o, c.Key)
			switch {
			case owner == "" || c.Has && isAllowed(o, c.Key, c.New):
			case o.IsPostRendered() && slices.Contains(flux.SelectorLabels, c.Name):
				findings = append(findings, o.AboutChange(config.ReservedKey, c,
					", but charts select their pods by that label, and a post-renderer cannot see whether this one does; use another key, or "+inConfig(c.Rule)+"exclude the release"))
			// Taking a controller's key off a template only gives it back to the controller.
			case c.Has || o.Fields[m].IsOwn():
				findings = append(findings, o.AboutChange(config.ReservedKey, c,
					fmt.Sprintf(", but that key belongs to %s, which would overwrite it, refuse it or lose track of the pods; use another key", owner)))
			}
		}
		findings = append(findings, reservedInPolicy(o, m)...)
	}
	return append(findings, reservedAsItStands(o)...)
}

// isAllowed reports whether a template may hold a reserved key with this value all the same.
func isAllowed(o *rule.Outcome, key meta.Key, value string) bool {
	if !known.IsJobLabel(key) || o.IsPostRendered() && o.Lifecycle == config.Batch {
		return known.Allows(key, value)
	}
	// The API server sets these only on a Job that has no selector of its own, and accepts the Job's name.
	generated, isJob := o.Added(key.Name)
	return !isJob || len(o.Selector) > 0 || generated != "" && value == generated
}

// reservedAsItStands finds the labels of a template to which its controller gives another value.
func reservedAsItStands(o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for name := range o.Component.Added {
		key := meta.Key{Map: meta.Labels, Name: name}
		value, held := o.Get(key)
		if !held || o.SelectsByAdded() || isAllowed(o, key, value) || meta.Placeholder(value) != "" {
			continue
		}
		added, _ := o.Added(name)
		if _, changed := o.Change(key); !changed && value != added {
			findings = append(findings, finding.Finding{
				Check: config.ReservedKey, Preexisting: true, Location: o.Locate(key),
				Message: fmt.Sprintf("%s of %s is %s, but that key belongs to %s, which would overwrite it or refuse it; take the key away",
					key, o.Pods(), phrase.Quote(value), ownerOf(o, key)),
			})
		}
	}
	return findings
}

// reservedInPolicy cannot be lowered: a controller that does not find its pods creates more, without end.
func reservedInPolicy(o *rule.Outcome, m meta.Map) []finding.Finding {
	deferred := o.DeferredIn(m)
	if deferred.IsEmpty() {
		return nil
	}
	var findings []finding.Finding
	names := slices.Concat(deferred.Remove, slices.Collect(maps.Keys(deferred.Set)), slices.Collect(maps.Keys(deferred.Default)))
	slices.Sort(names)
	selector, _ := o.PodSelector() // Package admission reports an unusable one.
	for _, name := range slices.Compact(names) {
		key := meta.Key{Map: m, Name: name}
		owner := ownerOf(o, key)
		if m == meta.Labels && slices.ContainsFunc(selector, func(r labels.Requirement) bool { return r.Key() == name }) {
			owner = "the controller that finds the pods by it"
		}
		if owner == "" || meta.IsPattern(name) || known.Allows(key, cmp.Or(deferred.Set[name], deferred.Default[name])) {
			continue
		}
		f := finding.Finding{Check: config.ReservedKey, FixedSeverity: true, Location: o.Locate(key)}
		if c, ok := o.Change(key); ok {
			f.Rule = c.Rule.DisplayName
		}
		f.Message = fmt.Sprintf("an admission policy would change %s on %s, but that key belongs to %s; "+
			"a controller that loses its pods creates more without end, so use another key", key, o.Pods(), owner)
		findings = append(findings, f)
	}
	return findings
}

func ownerOf(o *rule.Outcome, key meta.Key) string {
	if owner, ok := known.Reserved(key); ok {
		return owner
	}
	_, added := o.Component.Added[key.Name]
	switch {
	case added && key.Map == meta.Labels, meta.KeyList(o.Component.ReservedIn(key.Map)).Has(key.Name):
		return "the operator"
	case key.Map == meta.Annotations && o.Fields[key.Map].IsOwn() && host.OwnsAnnotation(key.Name):
		return "the host"
	}
	return ""
}
