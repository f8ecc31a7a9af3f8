package rule

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Review reports, for each rule, what it selected and which of its parts matched nothing.
func (s *Set) Review(outcomes []*Outcome) []finding.Finding {
	selected, changed := map[*Rule]int{}, map[*Rule]int{}
	sources := map[*propagation]map[*workload.Resource]bool{}
	for _, o := range outcomes {
		changers := map[*Rule]bool{}
		for _, c := range o.Changes {
			changers[c.Rule] = true
		}
		for _, r := range o.Rules {
			if selected[r]++; changers[r] {
				changed[r]++
			}
		}
		for _, u := range o.copiedFrom {
			if sources[u.propagation] == nil {
				sources[u.propagation] = map[*workload.Resource]bool{}
			}
			sources[u.propagation][u.source] = true
		}
	}

	var findings []finding.Finding
	for _, r := range s.Rules {
		findings = append(findings, finding.Finding{
			Check: config.Summary, Severity: config.Info, Rule: r.Label, Place: finding.InConfig(s.config, r.Path),
			Message: fmt.Sprintf("%s selects %s and has changes for %d", r, phrase.Count(selected[r], "pod template"), changed[r]),
		})
		miss := func(path yamlnode.Path, format string, args ...any) {
			f := finding.Finding{Check: config.NoMatch, Rule: r.Label, Place: finding.InConfig(s.config, path), Message: fmt.Sprintf(format, args...)}
			findings = append(findings, s.grading(r).Grade(f))
		}
		if selected[r] == 0 {
			miss(r.Path, "%s selects no pods%s", r, r.whyNone(outcomes))
		}
		for _, unused := range r.unusedNames(selected[r] > 0) {
			miss(unused.path, "%s of %s matches no pods%s", unused.path[max(0, len(unused.path)-2):], r,
				cmp.Or(unused.hint(outcomes), fmt.Sprintf(": no workload named %q meets its other fields", unused.written.Name)))
		}
		for _, p := range r.propagate {
			for key, hint := range p.absentKeys(sources[p]) {
				miss(p.path.Key(key.Map.String()), "%s propagates %s, which is on no source%s", r, key, hint)
			}
		}
	}
	return findings
}

func (r *Rule) unusedNames(withSelectors bool) []*selector {
	candidates := slices.Clone(r.exclude)
	if withSelectors {
		candidates = append(candidates, r.selectors...)
	}
	return slices.DeleteFunc(candidates, func(s *selector) bool { return s.written.Name == "" || s.used.Load() })
}

func (r *Rule) whyNone(outcomes []*Outcome) string {
	switch {
	case len(outcomes) == 0:
		return ": the input has no pod templates"
	case len(r.selectors) == 0 || slices.ContainsFunc(r.selectors, func(s *selector) bool { return s.used.Load() }):
		return ": all that it matches are excluded, or of a kind that podmeta does not know"
	}
	for _, s := range r.selectors {
		if hint := s.hint(outcomes); hint != "" {
			return hint
		}
	}
	return ": no pod template meets all the fields of a selector"
}

// hint names the first of a selector's expressions that nothing matches, with the nearest value that there is.
func (s *selector) hint(outcomes []*Outcome) string {
	fields := []struct {
		name, expression string
		value            func(*Outcome) string
	}{
		{"kind", s.written.Kind, func(o *Outcome) string { return o.Resource.Kind }},
		{"group", s.written.Group, func(o *Outcome) string { return o.Resource.Group }},
		{"version", s.written.Version, func(o *Outcome) string { return o.Resource.Version }},
		{"name", s.written.Name, func(o *Outcome) string { return o.Resource.Name }},
		{"namespace", s.written.Namespace, func(o *Outcome) string { return cmp.Or(o.Resource.Namespace, resid.DefaultNamespace) }},
		{"component", s.written.Component, func(o *Outcome) string { return o.Component.Name }},
		{"serviceAccount", s.written.ServiceAccount, func(o *Outcome) string { return cmp.Or(o.Spec, &workload.PodSpec{}).ServiceAccount }},
	}
	for _, field := range fields {
		expression := compileRegexp(field.expression, nil, new(faults))
		if expression == nil {
			continue
		}
		values := map[string]bool{}
		for _, o := range outcomes {
			values[field.value(o)] = true
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(values)), expression.MatchString) {
			first, _, _ := strings.Cut(field.expression, "|")
			return fmt.Sprintf(": no workload's %s matches %q%s", field.name, field.expression, suggest.Hint(first, maps.Keys(values)))
		}
	}
	return ""
}

// absentKeys yields the exact keys that none of the sources has, each with a hint.
func (p *propagation) absentKeys(sources map[*workload.Resource]bool) func(yield func(meta.Key, string) bool) {
	return func(yield func(meta.Key, string) bool) {
		if len(sources) == 0 {
			return
		}
		for _, m := range meta.Maps {
			present := map[string]bool{}
			for source := range sources {
				for name := range source.Set[m] {
					present[name] = true
				}
			}
			for _, name := range p.keys[m] {
				if !IsPattern(name) && !present[name] && !yield(meta.Key{Map: m, Name: name}, suggest.Hint(name, maps.Keys(present))) {
					return
				}
			}
		}
	}
}
