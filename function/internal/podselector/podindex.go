package podselector

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// patience is how many workloads one search looks at before it gives up. A search starts from the rarest label that a
// selector needs, so this is reached only where all of its labels are common and yet hardly ever come together.
const patience = 256

// podIndex finds pods by a label that they have before or after the rules.
type podIndex struct {
	*Index
	subjects subjects
	// workloads holds one definition of each workload that has pods with a label.
	workloads map[posting][]*workload.Resource
	// templates holds those of each definition, and those of the patches that apply to it.
	templates map[*workload.Resource][]*rule.Outcome
}

// posting is a label on the pods of one lifecycle in one namespace, which is empty if unknown, or anyNamespace.
type posting struct {
	label
	lifecycle config.Lifecycle
	namespace string
}

const anyNamespace = "*"

var lifecycles = []config.Lifecycle{config.Service, config.Batch}

func (x *Index) indexPods() *podIndex {
	pods := &podIndex{Index: x, workloads: map[posting][]*workload.Resource{}, templates: map[*workload.Resource][]*rule.Outcome{}}
	// Only what some selector may ask for is worth the memory.
	wanted := map[label]bool{{about: podLabels, form: mayHaveMore}: true}
	for _, s := range x.selectors {
		for _, t := range s.terms {
			for _, r := range t.requirements {
				pods.subjects = pods.subjects.with(r.about)
				for _, l := range slices.Concat(r.needs(), resembling(s, r)) {
					wanted[l] = true
				}
			}
		}
	}

	var definitions []*workload.Resource
	for _, o := range x.outcomes {
		for _, whole := range x.wholesOf(o) {
			if pods.templates[whole.Resource] == nil {
				definitions = append(definitions, whole.Resource)
			}
			pods.templates[whole.Resource] = append(pods.templates[whole.Resource], o)
		}
	}
	slices.SortStableFunc(definitions, func(a, b *workload.Resource) int {
		return cmp.Or(compareObjects(a, b), strings.Compare(a.Origin.Path, b.Origin.Path))
	})
	for _, definition := range definitions {
		for _, o := range pods.templates[definition] {
			pods.post(definition, o, wanted)
		}
	}
	return pods
}

func (x *podIndex) post(definition *workload.Resource, o *rule.Outcome, wanted map[label]bool) {
	for _, p := range x.pairsOf(o, definition, subjects(0).with(namespaceName)) {
		add := func(l label) {
			for _, namespace := range [...]string{p.before.sets[namespaceName][nameKey], anyNamespace} {
				key := posting{l, p.before.whole.Lifecycle, namespace}
				if list := x.workloads[key]; wanted[l] && (len(list) == 0 || !isSameObject(list[len(list)-1], definition)) {
					x.workloads[key] = append(list, definition)
				}
			}
		}
		for _, side := range [...]*pod{p.before, p.after} {
			for key, value := range side.sets[podLabels] {
				add(label{podLabels, hasValue, key, value})
				add(label{podLabels, hasKey, key, ""})
				add(label{podLabels, hasValueUnderAnyKey, "", value})
			}
		}
		add(label{podLabels, ofWorkload, "", definition.Name})
		if p.before.mayHaveMore() {
			add(label{about: podLabels, form: mayHaveMore})
		}
	}
}

// pairsOf returns the pods that a template gives one definition.
func (x *podIndex) pairsOf(o *rule.Outcome, definition *workload.Resource, wanted subjects) []pair {
	return slices.DeleteFunc(x.podsOf(o, wanted), func(p pair) bool { return p.before.whole.Resource != definition })
}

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
	left := patience
	for _, list := range among {
		for _, object := range list {
			for _, definition := range nearest(x.input, object, s.Resource) {
				if left--; left < 0 {
					return nil, false
				}
				for _, o := range x.templates[definition] {
					if !sees(x.input, o.Resource, s.definition) {
						continue
					}
					pairs := x.pairsOf(o, definition, x.subjects)
					if i := slices.IndexFunc(pairs, accept); i >= 0 {
						return &pairs[i], true
					}
				}
			}
		}
	}
	return nil, true
}

// find returns pods of one lifecycle that a selector selects after the rules, and before them too if that is asked for.
func (x *podIndex) find(s *Selector, lifecycle config.Lifecycle, beforeToo bool) *rule.Outcome {
	for _, t := range s.terms {
		among := x.byRarity(t, lifecycle)
		if len(among) == 0 {
			continue
		}
		found, _ := x.search(s, among[0], func(p pair) bool {
			return p.after.whole.Lifecycle == lifecycle && p.after.matches(t) && (!beforeToo || p.before.matches(t))
		})
		if found != nil {
			return found.after.whole
		}
	}
	return nil
}

// keepsPods reports whether a selector still has pods of the lifecycle that it is meant for once the rules have run.
func (x *podIndex) keepsPods(s *Selector) bool { return x.find(s, s.entry.Lifecycle, false) != nil }

// Stray returns pods that a selector matches although it is meant for those of the other lifecycle, and some of those.
// Both are nil unless there are both.
func (x *Index) Stray(s *Selector) (stray, meant *rule.Outcome) {
	if s.entry.Lifecycle == "" {
		return nil, nil
	}
	other := lifecycles[1-slices.Index(lifecycles, s.entry.Lifecycle)]
	if stray = x.pods().find(s, other, true); stray == nil {
		return nil, nil
	}
	if meant = x.pods().find(s, s.entry.Lifecycle, true); meant == nil {
		return nil, nil
	}
	return stray, meant
}
