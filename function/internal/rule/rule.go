// Package rule works out the labels and annotations that configs want on each pod template.
//
// [Compile] checks the rules, and an [Evaluator] runs them. The result is an [Outcome] for each template: plain values
// that say what would change, and what stood in the way. Package check decides what of that the user has to hear.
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
	// DisplayName is the rule's name or, if it has none, its position.
	DisplayName string
	// Config and Path tell where the rule is written.
	Config *config.Config
	Path   yamlnode.Path
	// Values are the keys that the rule sets, in order.
	Values []Value

	order              int
	selectors, exclude []*selector
	remove             [len(meta.Maps)]meta.KeyList
	propagate          []*propagation
	required           []requirement
}

// Value is a key with the value that a rule gives it.
type Value struct {
	meta.Key
	config.Value
	computed *computed
}

// String is the rule as messages name it.
func (r *Rule) String() string {
	if r.Name == "" {
		return r.DisplayName
	}
	return fmt.Sprintf("rule %q", r.DisplayName)
}

// Locate is where a path below the rule is.
func (r *Rule) Locate(keys ...string) finding.Location {
	return finding.InConfig(r.Config, r.Path.Key(keys...))
}

// Removes reports whether the rule takes a key off the pods.
func (r *Rule) Removes(key meta.Key) bool { return r.remove[key.Map].Has(key.Name) }

// uses reports whether the rule reads or writes one of the pods' maps.
func (r *Rule) uses(m meta.Map) bool {
	selectsBy := func(s *selector) bool { return s.pod[m] != nil }
	return len(r.remove[m])+len(KeyLists(r.Require)[m]) > 0 ||
		slices.ContainsFunc(r.Values, func(v Value) bool { return v.Map == m }) ||
		slices.ContainsFunc(r.propagate, func(p *propagation) bool { return len(p.keys[m]) > 0 }) ||
		slices.ContainsFunc(r.selectors, selectsBy) || slices.ContainsFunc(r.exclude, selectsBy)
}

// Set is the rules of a run.
type Set struct {
	Rules []*Rule
	// IsDefault is set if the configs have no rules. There is then one that selects every template and changes none.
	IsDefault bool
}

// Compile checks the rules of some configs, which run in the order given. Each finding is an invalid-config.
func Compile(configs []*config.Config) (*Set, []finding.Finding) {
	s := &Set{}
	var findings []finding.Finding
	configNames := namesApart(configs)
	// A config that holds only the flags has neither a kind nor a file.
	several := len(slices.DeleteFunc(slices.Clone(configs), func(c *config.Config) bool { return c.Kind+c.File == "" })) > 1
	for n, c := range configs {
		var errs fieldErrors
		named := map[string]bool{}
		for i, written := range c.Spec.Rules {
			r := compile(written, c.RulePath(i), &errs)
			r.Config, r.order, r.DisplayName = c, len(s.Rules), cmp.Or(written.Name, fmt.Sprintf("rules[%d]", i))
			if named[r.DisplayName] {
				errs.add(r.Path.Key("name"), fmt.Errorf("another rule is named %q too; results tell rules apart by name, so rename one", r.Name))
			}
			named[r.DisplayName] = true
			// The flags' rule is the only shorthand that has a name, and it belongs to no config.
			if several && (r.Path != nil || r.Name == "") {
				r.DisplayName = configNames[n] + "/" + r.DisplayName
			}
			s.Rules = append(s.Rules, r)
		}
		findings = append(findings, finding.OfConfigErrors(c, errs...)...)
	}
	if s.Rules == nil {
		s.Rules, s.IsDefault = []*Rule{{DisplayName: "the default rule", Config: configs[0]}}, true
	}
	return s, findings
}

// namesApart returns a name for each config. Those that would share one get their position too.
func namesApart(configs []*config.Config) []string {
	names, count := make([]string, len(configs)), map[string]int{}
	for i, c := range configs {
		names[i] = cmp.Or(c.Metadata.Name, c.File)
		count[names[i]]++
	}
	for i, name := range names {
		if count[name] > 1 {
			names[i] = fmt.Sprintf("%s[%d]", name, i)
		}
	}
	return names
}

// fieldErrors gathers what is wrong with a config, so that all of it is reported at once.
type fieldErrors []*config.FieldError

func (f *fieldErrors) add(path yamlnode.Path, err error) {
	if err != nil {
		*f = append(*f, &config.FieldError{Path: path, Reason: err.Error()})
	}
}

func compile(written config.Rule, path yamlnode.Path, errs *fieldErrors) *Rule {
	r := &Rule{Rule: written, Path: path, remove: KeyLists(written.Remove), required: compileRequirements(written.Require, path.Key("require"), errs)}
	for i, s := range written.Selectors {
		at := path.Key("selectors").Index(i)
		if path == nil {
			at = nil // A shorthand's fields are known by their names alone.
		}
		r.selectors = append(r.selectors, compileSelector(r, s, at, errs))
	}
	for i, s := range written.Exclude {
		exclusion := compileSelector(r, s, path.Key("exclude").Index(i), errs)
		exclusion.excludes = true
		r.exclude = append(r.exclude, exclusion)
	}
	for i, p := range written.Propagate {
		r.propagate = append(r.propagate, compilePropagation(p, path.Key("propagate").Index(i), errs))
	}
	for m, values := range [...]map[string]config.Value{written.Labels, written.Annotations} {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			v := Value{Key: meta.Key{Map: meta.Map(m), Name: name}, Value: values[name]}
			if v.Computed != nil {
				v.computed = compileComputed(*v.Computed, path.Key(v.Map.String(), name), errs)
			}
			r.Values = append(r.Values, v)
		}
	}
	return r
}

// KeyLists indexes the lists of a config by their map.
func KeyLists(keys config.Keys) [len(meta.Maps)]meta.KeyList {
	return [...]meta.KeyList{keys.Labels, keys.Annotations}
}
