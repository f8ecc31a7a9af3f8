package podselector

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// pod is what selectors see of a template's running pods, either before the rules or after them.
type pod struct {
	outcome *rule.Outcome
	// whole is the outcome itself or, if that only overrides keys, the template whose pods these are.
	whole *rule.Outcome
	// sets holds the labels of each subject, or nil if they are not known.
	sets [podLabels + 1]meta.Entries
}

// pair is a template's pods before and after the rules.
type pair struct{ before, after *pod }

// podsOf returns one pair or, for a kustomize patch, one for each definition that it may apply to. It looks up only
// the subjects that are wanted, since Namespaces and ServiceAccounts have to be parsed.
func (x *Index) podsOf(o *rule.Outcome, wanted subjects) []pair {
	var pairs []pair
	for _, whole := range x.WholesOf(o) {
		before := pod{outcome: o, whole: whole}
		x.describe(&before, wanted)
		after := before
		before.sets[podLabels] = whole.Running(overlaid(whole.Before(), o.Before(), o, whole))
		after.sets[podLabels] = whole.Running(overlaid(whole.After(), o.After(), o, whole))
		pairs = append(pairs, pair{&before, &after})
	}
	return pairs
}

// WholesOf returns the templates whose keys an override wins over, and any other template itself.
func (x *Index) WholesOf(o *rule.Outcome) []*rule.Outcome {
	if !o.IsOverride() {
		return []*rule.Outcome{o}
	}
	var wholes []*rule.Outcome
	if o.Overridden != nil {
		wholes = append(wholes, x.outcomeOf()[o.Overridden])
	}
	for _, base := range x.input.PatchedBy(o.Resource) {
		for _, t := range base.Templates {
			if t.Component == o.Component && slices.Equal(t.Path, o.Path) {
				wholes = append(wholes, x.outcomeOf()[t])
			}
		}
	}
	if wholes = slices.DeleteFunc(wholes, func(whole *rule.Outcome) bool { return whole == nil }); len(wholes) == 0 {
		return []*rule.Outcome{o}
	}
	return wholes
}

// overlaid is a whole template's labels with those of an override on top.
func overlaid(under, over meta.Set, o, whole *rule.Outcome) meta.Entries {
	if o == whole && over[meta.Labels] != nil {
		return over[meta.Labels]
	}
	// A patch removes a key with a null.
	return slices.DeleteFunc(meta.Merge(under[meta.Labels], over[meta.Labels]), func(e meta.Entry) bool {
		return e.Value == "" && o.Flaws[meta.Key{Map: meta.Labels, Name: e.Name}] == workload.Null
	})
}

// named is the labels that stand for a name.
func named(name string) meta.Entries { return meta.Entries{{Name: nameKey, Value: name}} }

func (x *Index) describe(p *pod, wanted subjects) {
	t := p.outcome.Template
	if t.Namespace == "" {
		t = p.whole.Template
	}
	if t.Namespace != "" && wanted.has(namespaceName) {
		p.sets[namespaceName] = named(t.Namespace)
	}
	if t.Namespace != "" && wanted.has(namespaceLabels) {
		p.sets[namespaceLabels] = labelsOf(x.input.NamespaceOf(t))
	}
	if p.whole.Spec != nil && wanted.has(accountName) {
		p.sets[accountName] = named(p.whole.Spec.ServiceAccount)
	}
	if wanted.has(accountLabels) {
		p.sets[accountLabels] = labelsOf(x.input.ServiceAccountOf(p.whole.Template))
	}
}

// labelsOf returns an object's own labels. They are not known if it has no definition, or several that are tied.
func labelsOf(definitions []*workload.Resource) meta.Entries {
	switch {
	case len(definitions) != 1:
		return nil
	case definitions[0].Set[meta.Labels] == nil:
		return meta.Entries{}
	}
	return definitions[0].Set[meta.Labels]
}

// known is the subjects whose labels are known.
func (p *pod) known() subjects {
	var known subjects
	for about, set := range p.sets {
		if set != nil {
			known = known.with(subject(about))
		}
	}
	return known
}

// labels lists what the pod has, in a fixed order.
func (p *pod) labels() []label {
	var all []label
	for i, set := range p.sets {
		about := subject(i)
		for key, value := range set.All() {
			all = append(all, label{about, hasValue, key, value}, label{about, hasKey, key, ""})
		}
	}
	return all
}

// isHidden reports whether most of the pods' labels come from something that podmeta cannot see, such as a chart.
func (p *pod) isHidden() bool {
	return p.whole != nil && (p.whole.IsOverride() || p.whole.Fields[meta.Labels].Route != workload.InManifest)
}

// mayHaveMore reports whether the pods may have labels that podmeta does not know of. Most operators add some.
func (p *pod) mayHaveMore() bool {
	return p.isHidden() || workload.IsCustom(p.whole.Resource.Gvk) && len(p.whole.Selector) == 0
}

// meets gives a Namespace or an account that is not known the benefit of the doubt. It makes no guess about a label
// that is hidden.
func (p *pod) meets(r *requirement) bool {
	set := p.sets[r.about]
	if r.about == podLabels && p.isHidden() && !set.Has(r.Key()) {
		if _, changes := p.outcome.Change(meta.Key{Map: meta.Labels, Name: r.Key()}); !changes {
			return false
		}
	}
	return set == nil || r.Matches(set)
}

func (p *pod) matches(t term) bool {
	for i := range t.requirements {
		if !p.meets(&t.requirements[i]) {
			return false
		}
	}
	return true
}
