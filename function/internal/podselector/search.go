package podselector

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// patience is how many templates one search looks at before it gives up. A search starts from the rarest label that a
// selector needs, so this is reached only where all of its labels are common and yet hardly ever come together.
const patience = 256

// candidates is lists of workloads.
type candidates [][]*workload.Resource

func (c candidates) size() (n int) {
	for _, list := range c {
		n += len(list)
	}
	return n
}

// with returns the workloads that have one of the labels, in the namespaces that a term may look into.
func (x *podIndex) with(labels []label, t term, lifecycles ...config.Lifecycle) candidates {
	namespaces := []string{anyNamespace}
	for _, r := range t.requirements {
		if r.about == namespaceName && r.needsValue() && len(r.ValuesUnsorted()) == 1 {
			namespaces = append(r.ValuesUnsorted(), "")
		}
	}
	var found candidates
	for _, l := range labels {
		for _, lifecycle := range lifecycles {
			for _, namespace := range namespaces {
				if list := x.workloads[posting{l, lifecycle, namespace}]; list != nil {
					found = append(found, list)
				}
			}
		}
	}
	return found
}

// byRarity returns, for each requirement of a term that needs a label of the pods, the workloads that meet it. The
// fewest come first.
func (x *podIndex) byRarity(t term, lifecycles ...config.Lifecycle) []candidates {
	var all []candidates
	for _, r := range t.requirements {
		if needs := r.needs(); r.about == podLabels && needs != nil {
			all = append(all, x.with(needs, t, lifecycles...))
		}
	}
	slices.SortStableFunc(all, func(a, b candidates) int { return a.size() - b.size() })
	return all
}

// search returns the first of the candidates' pods that a selector meets and that is accepted. If there is none, it
// reports whether it has looked at them all.
func (x *podIndex) search(s *Selector, among candidates, accept func(pair) bool) (found *pair, complete bool) {
	meets := func(p pair) bool {
		return sees(x.input, p.before.outcome.Resource, s.definition) && sees(x.input, s.Resource, p.before.whole.Resource) && accept(p)
	}
	left := patience
	for _, list := range among {
		for _, object := range list {
			for _, definition := range nearest(x.input, object, s.Resource) {
				for _, o := range x.templates[definition] {
					if left--; left < 0 {
						return nil, false
					}
					pairs := x.pairs.Get(o, func() []pair { return x.podsOf(o, x.subjects) })
					if i := slices.IndexFunc(pairs, meets); i >= 0 {
						return &pairs[i], true
					}
				}
			}
		}
	}
	return nil, true
}

// find returns the first pods of one lifecycle that a selector selects after the rules and that are accepted, or nil.
func (x *podIndex) find(s *Selector, lifecycle config.Lifecycle, accept func(pair, term) bool) *rule.Outcome {
	for _, t := range s.terms {
		var among candidates
		if byRarity := x.byRarity(t, lifecycle); len(byRarity) > 0 {
			among = byRarity[0]
		} else if s.selectsWithoutLabel(t) {
			among = x.with([]label{anyVisiblePod}, t, lifecycle)
		}
		found, _ := x.search(s, among, func(p pair) bool {
			return p.after.whole.Lifecycle == lifecycle && p.after.matches(t) && accept(p, t)
		})
		if found != nil {
			return found.after.whole
		}
	}
	return nil
}

// anyVisiblePod is the label by which all pods are found, but for those of which podmeta sees next to nothing.
var anyVisiblePod = label{about: podLabels, form: isVisible}

// selectsWithoutLabel reports whether a term selects pods that have no labels, as one that only rules labels out does.
// An empty selector selects all pods in a policy/v1 budget, but none in a Service or in a policy/v1beta1 budget.
func (s *Selector) selectsWithoutLabel(t term) bool {
	own := t.own()
	if len(own) == 0 {
		return s.definition.Group == "policy" && s.definition.Version != "v1beta1"
	}
	return !slices.ContainsFunc(own, func(r requirement) bool { return r.needs() != nil })
}

// keepsPods reports whether a selector still has pods of the lifecycle that it is meant for once the rules have run.
func (x *podIndex) keepsPods(s *Selector) bool {
	return x.find(s, s.entry.Lifecycle, func(pair, term) bool { return true }) != nil
}

// Selected returns the first pods that a selector selects after the rules and that are accepted, or nil.
func (x *Index) Selected(s *Selector, accept func(*rule.Outcome) bool) *rule.Outcome {
	for _, lifecycle := range bothLifecycles {
		if found := x.pods().find(s, lifecycle, func(p pair, _ term) bool { return accept(p.after.whole) }); found != nil {
			return found
		}
	}
	return nil
}

// Stray is for a selector that is meant for one lifecycle, as a Service is. If it matches pods of both lifecycles, before
// and after the rules, Stray returns the first pods of the wrong one that are accepted, and some of the right one.
// Otherwise it returns nil for both.
func (x *Index) Stray(s *Selector, accept func(*rule.Outcome) bool) (stray, meant *rule.Outcome) {
	if s.entry.Lifecycle == "" {
		return nil, nil
	}
	matchedBefore := func(p pair, t term) bool { return p.before.matches(t) }
	stray = x.pods().find(s, otherThan(s.entry.Lifecycle), func(p pair, t term) bool { return matchedBefore(p, t) && accept(p.after.whole) })
	if stray == nil {
		return nil, nil
	}
	if meant = x.pods().find(s, s.entry.Lifecycle, matchedBefore); meant == nil {
		return nil, nil
	}
	return stray, meant
}
