package rule

import (
	"cmp"
	"slices"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// selectorIndex finds the few selectors that can match a template, so that a config with a rule for each workload or
// team does not cost rules times workloads.
type selectorIndex struct {
	input *index.Index
	// unconditional holds the rules that have no selectors.
	unconditional []*Rule
	// general holds the selectors that have to be tried on every template.
	general []*selector
	// filed holds all others, under how a text of the template must start.
	filed map[slot][]*selector
	// byPod holds those of them that are filed under something in the pods, which cannot always be read.
	byPod []*selector
	// lengths lists the lengths of each field's prefixes.
	lengths [fieldCount][]int
}

type slot struct {
	field  field
	prefix string
}

// field is a text of a template by which selectors are filed. A label is written key=value.
type field int

const (
	byName field = iota
	byNamespace
	byPath
	byLabel
	byPodLabel
	byServiceAccount
	fieldCount
)

func newSelectorIndex(rules []*Rule, input *index.Index) *selectorIndex {
	x := &selectorIndex{input: input, filed: map[slot][]*selector{}}
	for _, r := range rules {
		if len(r.selectors) == 0 {
			x.unconditional = append(x.unconditional, r)
		}
		for _, s := range slices.Concat(r.selectors, r.exclude) {
			x.add(s)
		}
	}
	return x
}

func (x *selectorIndex) add(s *selector) {
	for f, prefixes := range [fieldCount][]string{
		byName:           s.name.prefixes(),
		byNamespace:      s.namespace.prefixes(),
		byPath:           s.path.prefixes(),
		byLabel:          neededLabels(s.metadata),
		byPodLabel:       neededLabels(s.pod),
		byServiceAccount: s.serviceAccount.prefixes(),
	} {
		for _, prefix := range prefixes {
			x.filed[slot{field(f), prefix}] = append(x.filed[slot{field(f), prefix}], s)
			if !slices.Contains(x.lengths[f], len(prefix)) {
				x.lengths[f] = append(x.lengths[f], len(prefix))
			}
		}
		if prefixes != nil && field(f) >= byPodLabel {
			x.byPod = append(x.byPod, s)
		}
		if prefixes != nil {
			return
		}
	}
	x.general = append(x.general, s)
}

// neededLabels lists labels of which one must be there for a selector to match.
func neededLabels(s metadataSelector) (options []string) {
	for _, r := range s[meta.Labels] {
		if workload.NeedsValue(&r) && options == nil {
			for _, value := range r.ValuesUnsorted() {
				options = append(options, r.Key()+"="+value)
			}
		}
	}
	return options
}

// candidates returns every selector that may match, some of them more than once.
func (x *selectorIndex) candidates(t subject) []*selector {
	found := slices.Clip(x.general)
	if len(x.filed) == 0 {
		return found
	}
	if t.Err != nil || t.IsBroken() || t.IsPostRendered() {
		found = append(found, x.byPod...)
	}
	look := func(f field, texts ...string) {
		for _, text := range slices.Compact(texts) {
			for _, length := range x.lengths[f] {
				if length <= len(text) {
					found = append(found, x.filed[slot{f, text[:length]}]...)
				}
			}
		}
	}
	names, namespaces := namesOf(t.Resource), namespacesOf(t.Resource)
	look(byName, names[:]...)
	look(byNamespace, namespaces[:]...)
	look(byPath, t.Resource.Origin.Path)
	if t.Spec != nil {
		look(byServiceAccount, t.Spec.ServiceAccount)
	}
	for f, labels := range map[field]map[string]string{byLabel: t.own[meta.Labels], byPodLabel: t.pod.Set[meta.Labels]} {
		for key, value := range labels {
			if x.lengths[f] != nil {
				look(f, key+"="+value)
			}
		}
	}
	return found
}

// rulesFor returns the rules that select any of the subjects, in order. If record is set, it marks the selectors that match.
func (x *selectorIndex) rulesFor(record bool, subjects ...subject) []*Rule {
	rules, excluded := slices.Clip(x.unconditional), map[*Rule]bool(nil)
	for _, t := range subjects {
		for _, s := range x.candidates(t) {
			verdict := s.judge(x.input, t)
			if record && verdict == undecided {
				s.undecided.Add(1)
			}
			if !s.takes(verdict) {
				continue
			}
			if record && !s.used.Load() {
				s.used.Store(true)
			}
			if !s.excludes {
				rules = append(rules, s.rule)
				continue
			}
			if excluded == nil {
				excluded = map[*Rule]bool{}
			}
			excluded[s.rule] = true
		}
	}
	if len(rules) == len(x.unconditional) && excluded == nil {
		return rules
	}
	rules = slices.DeleteFunc(slices.Clone(rules), func(r *Rule) bool { return excluded[r] })
	slices.SortFunc(rules, func(a, b *Rule) int { return cmp.Compare(a.order, b.order) })
	return slices.Compact(rules)
}
