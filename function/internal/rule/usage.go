package rule

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Usage is what one rule came to over a whole input.
type Usage struct {
	Rule *Rule
	// Selected holds the outcomes that the rule ran on, and Changed counts those for which it has changes.
	Selected []*Outcome
	Changed  int
	// Misses are the parts of the rule that matched nothing.
	Misses []Miss
}

// Miss is a part of a rule that matched nothing.
type Miss struct {
	Path    yamlnode.Path
	Message string
}

// Usage sums up the outcomes of all resources for each rule.
func (s *Set) Usage(outcomes []*Outcome) []Usage {
	usages, lastChanged := make([]Usage, len(s.Rules)), make([]*Outcome, len(s.Rules))
	sources := map[*propagation]map[*workload.Resource]bool{}
	for _, o := range outcomes {
		if o.Status == UnknownKind || o.IsOverride() {
			continue
		}
		for _, r := range o.Rules {
			usages[r.order].Selected = append(usages[r.order].Selected, o)
		}
		for _, c := range o.Changes {
			if lastChanged[c.Rule.order] != o {
				lastChanged[c.Rule.order] = o
				usages[c.Rule.order].Changed++
			}
		}
		for _, u := range o.copiedFrom {
			if sources[u.propagation] == nil {
				sources[u.propagation] = map[*workload.Resource]bool{}
			}
			sources[u.propagation][u.source] = true
		}
	}
	hints := &hinter{outcomes: outcomes}
	for i, r := range s.Rules {
		usages[i].Rule = r
		usages[i].Misses = r.selectorMisses(len(usages[i].Selected) > 0, hints)
		for _, p := range r.propagate {
			usages[i].Misses = append(usages[i].Misses, p.absentKeys(r, sources[p])...)
		}
	}
	return usages
}

func (r *Rule) selectorMisses(selectsAny bool, hints *hinter) []Miss {
	var misses []Miss
	for _, s := range slices.Concat(r.selectors, r.exclude) {
		if count := s.undecided.Load(); count > 0 {
			result := "do not match"
			if s.excludes {
				result = "are not excluded"
			}
			misses = append(misses, Miss{s.at, fmt.Sprintf("%s cannot tell whether it means %s, so they %s: the input lacks their %s, "+
				"or its definitions disagree; add it to the input", r, phrase.Count(int(count), "pod template"), result, s.neededKinds())})
		}
	}
	// Most of a cluster rule's pods are in no manifest.
	if r.Scope == config.Cluster {
		return misses
	}
	named := r.exclude
	if selectsAny {
		named = slices.Concat(r.exclude, r.selectors)
	} else if misses == nil {
		misses = append(misses, Miss{r.Path, fmt.Sprintf("%s selects no pods%s", r, r.whyNone(hints))})
	}
	for _, s := range named {
		if s.name.isSet() && !s.used.Load() {
			misses = append(misses, Miss{s.at, fmt.Sprintf("%s of %s matches no pods%s", s.at[max(0, len(s.at)-2):], r,
				cmp.Or(hints.of(s), fmt.Sprintf(": no workload named %q meets its other fields", s.name.text)))})
		}
	}
	return misses
}

func (s *selector) neededKinds() string {
	switch {
	case s.accountAnnotations == nil:
		return workload.NamespaceKind.Kind
	case s.namespaceLabels == nil:
		return workload.ServiceAccountKind.Kind
	}
	return workload.NamespaceKind.Kind + " or " + workload.ServiceAccountKind.Kind
}

func (r *Rule) whyNone(hints *hinter) string {
	switch {
	case len(hints.outcomes) == 0:
		return ": the input has no pod templates"
	case len(r.selectors) == 0 || slices.ContainsFunc(r.selectors, func(s *selector) bool { return s.used.Load() }):
		return ": all that it matches are excluded, or of a kind that podmeta does not know"
	}
	for _, s := range r.selectors {
		if hint := hints.of(s); hint != "" {
			return hint
		}
	}
	return ": no pod template meets all the fields of a selector"
}

// hinter explains why selectors match nothing.
type hinter struct {
	outcomes []*Outcome
	// values holds what the input has for each field of a selector.
	values map[string]map[string]bool
	// searches counts the times that all values of a field were gone through.
	searches int
}

// maxSearches keeps thousands of unmatched rules from each being compared with thousands of names.
const maxSearches = 500

// of names the first of a selector's expressions that nothing matches, with the nearest value that there is.
func (h *hinter) of(s *selector) string {
	for _, field := range []struct {
		name string
		expression
		value func(*Outcome) string
	}{
		{"kind", s.kind, func(o *Outcome) string { return o.Resource.Kind }},
		{"group", s.group, func(o *Outcome) string { return o.Resource.Group }},
		{"version", s.version, func(o *Outcome) string { return o.Resource.Version }},
		{"name", s.name, func(o *Outcome) string { return o.Resource.Name }},
		{"namespace", s.namespace, func(o *Outcome) string { return namespacesOf(o.Resource)[0] }},
		{"path", s.path, func(o *Outcome) string { return o.Resource.Origin.Path }},
		{"component", s.component, func(o *Outcome) string { return o.Component.Name }},
		{"serviceAccount", s.serviceAccount, func(o *Outcome) string { return cmp.Or(o.Spec, &workload.PodSpec{}).ServiceAccount }},
	} {
		if !field.isSet() || h.searches == maxSearches {
			continue
		}
		h.searches++
		values := maps.Keys(h.valuesOf(field.name, field.value))
		if !slices.ContainsFunc(slices.Collect(values), field.matches) {
			first, _, _ := strings.Cut(field.text, "|")
			hint := suggest.Hint(first, values)
			if field.name == "namespace" && slices.ContainsFunc(h.outcomes, func(o *Outcome) bool { return o.Resource.Namespace == "" }) {
				hint += "; a resource without a namespace counts as in default, unless you set defaultNamespace"
			}
			return fmt.Sprintf(": no workload's %s matches %q%s", field.name, field.text, hint)
		}
	}
	return ""
}

func (h *hinter) valuesOf(field string, value func(*Outcome) string) map[string]bool {
	if h.values == nil {
		h.values = map[string]map[string]bool{}
	}
	if h.values[field] == nil {
		h.values[field] = map[string]bool{}
		for _, o := range h.outcomes {
			h.values[field][value(o)] = true
		}
	}
	return h.values[field]
}

// absentKeys reports the exact keys that none of the sources has.
func (p *propagation) absentKeys(r *Rule, sources map[*workload.Resource]bool) []Miss {
	if len(sources) == 0 {
		return nil
	}
	var misses []Miss
	for _, m := range meta.Maps {
		present := map[string]bool{}
		for source := range sources {
			for name := range source.Set[m].All() {
				present[name] = true
			}
		}
		for _, name := range p.keys[m] {
			if !meta.IsPattern(name) && !present[name] {
				misses = append(misses, Miss{p.path.Key(m.String()),
					fmt.Sprintf("%s propagates %s, which is on no source%s", r, meta.Key{Map: m, Name: name}, suggest.Hint(name, maps.Keys(present)))})
			}
		}
	}
	return misses
}
