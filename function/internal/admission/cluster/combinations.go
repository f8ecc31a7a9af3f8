package cluster

import (
	"maps"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// mentionedKeys holds each key that the rules set, copy or select by, with a made-up value. A pod may well have these.
func mentionedKeys(rules []*rule.Rule) meta.Set {
	mentioned := meta.Set{{}, {}}
	for _, r := range rules {
		for _, value := range r.Values {
			mentioned[value.Map][value.Name] = "x"
		}
		for _, m := range meta.Maps {
			for _, p := range r.Propagate {
				for _, name := range keysIn(p.Keys, m) {
					mentioned[m][name] = "x"
				}
			}
			for _, s := range r.Selectors {
				for _, requirement := range requirements([...]string{s.PodLabelSelector, s.PodAnnotationSelector}[m]) {
					mentioned[m][requirement.Key()] = "x"
				}
			}
		}
	}
	return mentioned
}

// combinations finds a value that gets a pod refused unless some other key is there, such as Vault's switch without a role.
func (v *validation) combinations(mentioned meta.Set) {
	literals := slices.DeleteFunc(slices.Clone(v.Values), func(value rule.Value) bool { return value.Computed != nil })
	pod := known.Pod{Meta: meta.Set{maps.Clone(mentioned[meta.Labels]), maps.Clone(mentioned[meta.Annotations])}}
	for _, literal := range literals {
		pod.Meta[literal.Map][literal.Name] = literal.Text
	}
	for _, fault := range known.Review(pod) {
		if fault.Check == config.UnusableValue && !fault.Ignored && slices.ContainsFunc(literals, func(l rule.Value) bool { return l.Key == fault.Key }) {
			v.cannot(v.Path.Key(fault.Key.Map.String(), fault.Key.Name), "risk a pod being refused: %s", fault.Message)
		}
	}
}
