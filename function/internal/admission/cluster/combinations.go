package cluster

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// mentionedKeys holds each key that the rules set, copy or select by, with a made-up value. A pod may well have these.
func mentionedKeys(rules []*rule.Rule) meta.Set {
	var mentioned meta.Set
	mention := func(m meta.Map, name string) { mentioned[m] = append(mentioned[m], meta.Entry{Name: name, Value: "x"}) }
	for _, r := range rules {
		for _, value := range r.Values {
			mention(value.Map, value.Name)
		}
		for _, m := range meta.Maps {
			for _, p := range r.Propagate {
				for _, name := range rule.KeyLists(p.Keys)[m] {
					mention(m, name)
				}
			}
			for _, s := range r.Selectors {
				for _, requirement := range requirements([...]string{s.PodLabelSelector, s.PodAnnotationSelector}[m]) {
					mention(m, requirement.Key())
				}
			}
		}
	}
	return meta.Set{meta.Sort(mentioned[meta.Labels]), meta.Sort(mentioned[meta.Annotations])}
}

// combinations finds a value that gets a pod refused unless some other key is there, such as Vault's switch without a role.
func (v *validation) combinations(mentioned meta.Set) {
	literals := slices.DeleteFunc(slices.Clone(v.Values), func(value rule.Value) bool { return value.Computed != nil })
	var own meta.Set
	for _, literal := range literals {
		own[literal.Map] = append(own[literal.Map], meta.Entry{Name: literal.Name, Value: literal.Text})
	}
	var pod known.Pod
	for _, m := range meta.Maps {
		pod.Meta[m] = meta.Merge(mentioned[m], own[m])
	}
	for _, fault := range known.Review(pod) {
		if fault.Check == config.UnusableValue && !fault.Ignored && slices.ContainsFunc(literals, func(l rule.Value) bool { return l.Key == fault.Key }) {
			v.cannot(v.Path.Key(fault.Key.Map.String(), fault.Key.Name), "risk a pod being refused: %s", fault.Message)
		}
	}
}
