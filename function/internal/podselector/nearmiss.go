package podselector

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// NearMiss is a label selector that matches no pod, with the pods that it is probably meant for.
type NearMiss struct {
	// Path is where the label selector is.
	Path yamlnode.Path
	Pods *rule.Outcome
	// Unmet is the one requirement that the pods do not meet.
	Unmet labels.Requirement
	// Key and Value are the label that the pods have instead. Key is empty if there is none.
	Key, Value string
	// OnWorkload is set if the label that the selector needs is among the workload's own.
	OnWorkload bool

	// isCertain is set if there are two signs of a mistake. It is then reported even if unseen pods might match.
	isCertain bool
}

// NearMisses returns one for each of a selector's terms that has any.
//
// Most selectors that match nothing are right: their pods come from another chart, or from an operator. So it is not
// enough that pods meet all requirements but one. There must be a sign that they are meant to meet that one too.
func (x *Index) NearMisses(s *Selector) []NearMiss {
	var misses []NearMiss
	for _, t := range s.terms {
		if miss := x.pods().nearMiss(s, t); miss != nil {
			misses = append(misses, *miss)
		}
	}
	return misses
}

func (x *podIndex) nearMiss(s *Selector, t term) *NearMiss {
	byRarity := x.byRarity(t, bothLifecycles...)
	if len(byRarity) == 0 || t.isUnfinished(s.Resource) {
		return nil
	}
	if found, complete := x.search(s, byRarity[0], func(p pair) bool { return p.before.matches(t) || p.after.matches(t) }); found != nil || !complete {
		return nil
	}

	// Try the workload with the selector's name first, since it is the likeliest. A pod that misses only one requirement
	// still has one of the two rarest labels that the term needs, so try those pods next. If the term needs only one
	// label, try the pods that have its key or its value.
	among := slices.Concat([]candidates{x.with([]label{namesake(s)}, t, bothLifecycles...)}, byRarity[:min(len(byRarity), 2)])
	for _, r := range t.own() {
		if len(byRarity) == 1 {
			among = append(among, x.with(resembling(r), t, bothLifecycles...))
		}
	}
	var miss *NearMiss
	for i := 0; miss == nil && i < len(among); i++ {
		x.search(s, among[i], func(p pair) bool {
			miss = missOf(s, t, p.before)
			return miss != nil
		})
	}
	if miss == nil || x.kustomized[miss.Unmet.Key()] {
		return nil
	}
	if miss.isCertain {
		return miss
	}
	unseen := x.with([]label{{about: podLabels, form: notAllKnown}}, t, bothLifecycles...)
	if found, complete := x.search(s, unseen, func(p pair) bool { return p.before.mayMatch(t) }); found != nil || !complete {
		return nil
	}
	return miss
}

// namesake is the label by which the pods of the workload with a selector's name are found.
func namesake(s *Selector) label { return label{podLabels, ofWorkload, "", s.definition.Name} }

// resembling lists the labels by which pods are found that have the value, or the key, of a requirement.
func resembling(r requirement) []label {
	values := r.ValuesUnsorted()
	if r.about != podLabels || !r.needsValue() || len(values) != 1 {
		return nil
	}
	return []label{{podLabels, hasValueUnderAnyKey, "", values[0]}, {podLabels, hasKey, r.Key(), ""}}
}

// mayMatch reports whether the pod would match a term if it had the right labels among those that are not known.
func (p *pod) mayMatch(t term) bool {
	return !slices.ContainsFunc(t.requirements, func(r requirement) bool {
		mayGetLabel := r.about == podLabels && p.mayHaveMore() && p.sets[podLabels].Get(r.Key()) == ""
		return !mayGetLabel && !p.meets(&r) && !p.isUndecided(&r)
	})
}

// onlyUnmet returns nil unless the pod meets all of a term's requirements but one.
func (p *pod) onlyUnmet(t term) *requirement {
	for i := range t.requirements {
		if !p.meets(&t.requirements[i]) {
			if !p.matches(term{requirements: t.requirements[i+1:]}) {
				break
			}
			return &t.requirements[i]
		}
	}
	return nil
}

// missOf returns nil unless a pod misses one requirement of a term, by what looks like a mistake.
func missOf(s *Selector, t term, p *pod) *NearMiss {
	r := p.onlyUnmet(t)
	if r == nil || r.about != podLabels || r.inherited || !r.needsValue() || p.mayHaveMore() || p.isUndecided(r) {
		return nil
	}
	values, workload := r.ValuesUnsorted(), p.whole.Resource
	// A controller's label has other values on other pods, and they are not all known.
	if _, isAdded := p.whole.Added(r.Key()); isAdded || len(values) != 1 {
		return nil
	}
	othersMatch := slices.ContainsFunc(t.requirements, func(other requirement) bool {
		return other.about == podLabels && other.needsValue() && other.Key() != r.Key()
	})
	// A Service or a disruption budget is commonly named after its workload. A policy that is may select any pods.
	isNamesake := s.entry.Lifecycle != "" && s.definition.Name == workload.Name

	key, value := p.insteadOf(r.Key(), values[0], isNamesake && !othersMatch)
	onWorkload := (isNamesake || othersMatch) && r.Matches(workload.Set[meta.Labels])
	// A label that is merely absent is no sign. It may be set while the pods run, as a database's leader marks itself.
	resembles := key != "" && (key != r.Key() || isTypo(values[0], value) || othersMatch && isShortened(values[0], value))
	if !resembles && !onWorkload && (!isNamesake || key == "") {
		return nil
	}
	return &NearMiss{
		Path: t.path, Pods: p.whole, Unmet: r.Requirement, Key: key, Value: value, OnWorkload: onWorkload,
		isCertain: isNamesake && (resembles || onWorkload),
	}
}

// insteadOf returns the pod's label with the wanted key or, failing that, one with the wanted value under a similar key,
// or under any. The key is empty if there is none.
func (p *pod) insteadOf(wantedKey, wantedValue string, anyKey bool) (key, value string) {
	if value, has := p.sets[podLabels].Lookup(wantedKey); has {
		return wantedKey, value
	}
	for other, value := range p.sets[podLabels].All() {
		if value == wantedValue && (anyKey || isTypo(wantedKey, other)) {
			return other, value
		}
	}
	return "", ""
}
