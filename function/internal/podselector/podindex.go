package podselector

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// podIndex finds pods by a label that they have before or after the rules.
type podIndex struct {
	*Index
	subjects subjects
	// kustomized holds the keys of the labels that a kustomization may set.
	kustomized map[string]bool
	// workloads holds one definition of each workload that has pods with a label, and each patch that does.
	workloads map[posting][]*workload.Resource
	templates map[*workload.Resource][]*rule.Outcome
	// pairs holds the pods that a search has looked at.
	pairs parallel.Cache[*rule.Outcome, []pair]
}

// posting is a label on the pods of one lifecycle in one namespace, which is empty if unknown, or anyNamespace.
type posting struct {
	label
	lifecycle config.Lifecycle
	namespace string
}

const anyNamespace = "*"

var bothLifecycles = []config.Lifecycle{config.Service, config.Batch}

func otherThan(lifecycle config.Lifecycle) config.Lifecycle {
	return bothLifecycles[1-slices.Index(bothLifecycles, lifecycle)]
}

func (x *Index) indexPods() *podIndex {
	pods := &podIndex{Index: x, workloads: map[posting][]*workload.Resource{}, templates: map[*workload.Resource][]*rule.Outcome{}}
	pods.kustomized = x.input.Host.KustomizedLabels()
	// Only what some selector may ask for is worth the memory.
	wanted := map[label]bool{{about: podLabels, form: notAllKnown}: true}
	for _, s := range x.selectors {
		wanted[namesake(s)] = true
		for _, t := range s.terms {
			if s.entry.Lifecycle != "" && s.selectsWithoutLabel(t) {
				wanted[anyVisiblePod] = true
			}
			for _, r := range t.requirements {
				pods.subjects = pods.subjects.with(r.about)
				for _, l := range slices.Concat(r.needs(), resembling(r)) {
					wanted[l] = true
				}
			}
		}
	}

	var definitions []*workload.Resource
	for _, o := range x.outcomes {
		if pods.templates[o.Resource] == nil {
			definitions = append(definitions, o.Resource)
		}
		pods.templates[o.Resource] = append(pods.templates[o.Resource], o)
	}
	slices.SortStableFunc(definitions, func(a, b *workload.Resource) int {
		return cmp.Or(comparePatches(a, b), compareObjects(a, b), strings.Compare(a.Origin.Path, b.Origin.Path))
	})
	for _, definition := range definitions {
		for _, o := range pods.templates[definition] {
			pods.post(o, wanted)
		}
	}
	return pods
}

func (x *podIndex) post(o *rule.Outcome, wanted map[label]bool) {
	for _, p := range x.podsOf(o, subjects(0).with(namespaceName)) {
		add := func(l label) {
			if !wanted[l] {
				return
			}
			for _, namespace := range [...]string{p.before.sets[namespaceName].Get(nameKey), anyNamespace} {
				key := posting{l, p.before.whole.Lifecycle, namespace}
				if list := x.workloads[key]; len(list) == 0 || !isSameObject(list[len(list)-1], o.Resource) {
					x.workloads[key] = append(list, o.Resource)
				}
			}
		}
		for _, side := range [...]*pod{p.before, p.after} {
			for key, value := range side.sets[podLabels].All() {
				add(label{podLabels, hasValue, key, value})
				add(label{podLabels, hasKey, key, ""})
				add(label{podLabels, hasValueUnderAnyKey, "", value})
			}
		}
		add(label{podLabels, ofWorkload, "", p.before.whole.Resource.Name})
		if !p.before.isHidden() {
			add(anyVisiblePod)
		}
		if p.before.mayHaveMore() || p.before.hasUnfinishedLabel() {
			add(label{about: podLabels, form: notAllKnown})
		}
	}
}

// comparePatches puts patches last, so that none comes between the definitions of an object.
func comparePatches(a, b *workload.Resource) int {
	switch isPatch := a.Origin.Patch != nil; {
	case isPatch == (b.Origin.Patch != nil):
		return 0
	case isPatch:
		return 1
	}
	return -1
}
