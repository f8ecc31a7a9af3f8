// Package rule works out the labels and annotations that a config wants on each pod template, as plain values.
package rule

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Rule is a config's rule, ready for one run.
type Rule struct {
	config.Rule
	// Label is the rule's name or, if it has none, its position.
	Label string
	Path  yamlnode.Path
	// Literals are the keys that the rule sets, in order.
	Literals []Literal

	selectors, exclude []*selector
	remove             [len(meta.Maps)]KeyList
	propagate          []*propagation
}

// Literal is a key with the value that a rule spells out.
type Literal struct {
	meta.Key
	config.Value
}

// String is the rule as messages name it.
func (r *Rule) String() string {
	if r.Name == "" {
		return r.Label
	}
	return fmt.Sprintf("rule %q", r.Name)
}

// uses reports whether the rule reads or writes one of the pods' maps.
func (r *Rule) uses(m meta.Map) bool {
	selectsBy := func(s *selector) bool { return s.pod[m] != nil }
	return len(r.values(m))+len(r.remove[m])+len(keysIn(r.Require, m)) > 0 ||
		slices.ContainsFunc(r.propagate, func(p *propagation) bool { return len(p.keys[m]) > 0 }) ||
		slices.ContainsFunc(r.selectors, selectsBy) || slices.ContainsFunc(r.exclude, selectsBy)
}

// Set is a config's rules.
type Set struct {
	Rules []*Rule

	config *config.Config
	// survey is set if the config has no rules, so that every pod template is taken as it stands.
	survey bool
}

// Compile checks a config's rules. Without any, it makes one that selects every template and changes none.
func Compile(c *config.Config) (*Set, []config.Fault) {
	s := &Set{config: c, survey: len(c.Spec.Rules) == 0}
	if s.survey {
		s.Rules = []*Rule{{Label: "the default rule"}}
	}
	var faults faults
	named := map[string]bool{}
	for i, written := range c.Spec.Rules {
		r := compile(written, i, c.RulePath(i), &faults)
		if named[r.Label] {
			faults.add(r.Path.Key("name"), fmt.Errorf("another rule is named %q too; results tell rules apart by name, so rename one", r.Name))
		}
		named[r.Label] = true
		s.Rules = append(s.Rules, r)
	}
	return s, faults
}

type faults []config.Fault

func (f *faults) add(path yamlnode.Path, err error) {
	if err != nil {
		*f = append(*f, config.Fault{Path: path, Reason: err.Error()})
	}
}

func compile(written config.Rule, index int, path yamlnode.Path, faults *faults) *Rule {
	r := &Rule{Rule: written, Label: cmp.Or(written.Name, fmt.Sprintf("rules[%d]", index)), Path: path}
	for i, s := range written.Selectors {
		at := path.Key("selectors").Index(i)
		if path == nil {
			at = nil // A shorthand's fields are known by their names alone.
		}
		r.selectors = append(r.selectors, compileSelector(s, at, faults))
	}
	for i, s := range written.Exclude {
		r.exclude = append(r.exclude, compileSelector(s, path.Key("exclude").Index(i), faults))
	}
	for i, p := range written.Propagate {
		r.propagate = append(r.propagate, compilePropagation(p, path.Key("propagate").Index(i), faults))
	}
	for _, m := range meta.Maps {
		r.remove[m] = keysIn(written.Remove, m)
		for _, name := range slices.Sorted(maps.Keys(r.values(m))) {
			r.Literals = append(r.Literals, Literal{meta.Key{Map: m, Name: name}, r.values(m)[name]})
		}
	}
	return r
}

// grading is the severities for findings about what the given rules select.
func (s *Set) grading(rules ...*Rule) finding.Grading {
	g := finding.Grading{Levels: []config.Levels{s.config.Spec.Checks}, Strict: s.config.Spec.Mode == config.Check}
	for _, r := range rules {
		if len(r.Checks) > 0 {
			g.Levels = append(g.Levels, r.Checks)
		}
	}
	return g
}

// Grade gives a finding about no pods in particular its severity.
func (s *Set) Grade(f finding.Finding) finding.Finding { return s.grading().Grade(f) }

// GradeFor gives a finding about a rule itself the highest severity that it has for any pods that the rule selects.
func (s *Set) GradeFor(r *Rule, f finding.Finding, outcomes []*Outcome) finding.Finding {
	f.Rule = r.Label
	var graded finding.Finding
	for _, o := range outcomes {
		if !slices.Contains(o.Rules, r) {
			continue
		}
		if next := o.grading.Grade(f); next.Severity.Rank() > graded.Severity.Rank() {
			if graded = next; graded.IsError() {
				break
			}
		}
	}
	if graded.Severity == "" {
		return s.grading(r).Grade(f)
	}
	return graded
}

func (r *Rule) values(m meta.Map) map[string]config.Value {
	return [...]map[string]config.Value{r.Labels, r.Annotations}[m]
}

func keysIn(keys config.Keys, m meta.Map) []string {
	return [...][]string{keys.Labels, keys.Annotations}[m]
}
