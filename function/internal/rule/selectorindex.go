package rule

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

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
	// byField holds them again, for the templates whose text in a field is not known.
	byField [fieldCount][]*selector
	// lengths lists the lengths of each field's prefixes.
	lengths [fieldCount][]int
}

type slot struct {
	field  field
	prefix string
}

// field is a text of a template by which selectors are filed. A label or an annotation is written key=value.
type field int

const (
	byName field = iota
	// byNameEnd is the one field whose prefixes count from the end of the text.
	byNameEnd
	byNamespace
	byPath
	byLabel
	byAnnotation
	byNamespaceLabel
	// The rest are in the pods, which cannot always be read.
	byPodLabel
	byPodAnnotation
	byServiceAccount
	byAccountAnnotation
	fieldCount
)

// condition is something that a selector needs: a field that starts with one of the prefixes.
type condition struct {
	field    field
	prefixes []string
}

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

// add files a selector under the condition that it shares with the fewest others.
func (x *selectorIndex) add(s *selector) {
	conditions := s.conditions()
	if len(conditions) == 0 {
		x.general = append(x.general, s)
		return
	}
	c := slices.MinFunc(conditions, func(a, b condition) int { return cmp.Compare(x.countUnder(a), x.countUnder(b)) })
	x.byField[c.field] = append(x.byField[c.field], s)
	for _, prefix := range c.prefixes {
		x.filed[slot{c.field, prefix}] = append(x.filed[slot{c.field, prefix}], s)
		if !slices.Contains(x.lengths[c.field], len(prefix)) {
			x.lengths[c.field] = append(x.lengths[c.field], len(prefix))
		}
	}
}

func (x *selectorIndex) countUnder(c condition) (count int) {
	for _, prefix := range c.prefixes {
		count += len(x.filed[slot{c.field, prefix}])
	}
	return count
}

func (s *selector) conditions() []condition {
	conditions := []condition{
		{byName, s.name.prefixes()}, {byNameEnd, s.name.suffixes()}, {byNamespace, s.namespace.prefixes()}, {byPath, s.path.prefixes()},
		{byServiceAccount, s.serviceAccount.prefixes()},
	}
	for f, requirements := range [fieldCount]labels.Requirements{
		byLabel: s.metadata[meta.Labels], byAnnotation: s.metadata[meta.Annotations], byNamespaceLabel: s.namespaceLabels,
		byPodLabel: s.pod[meta.Labels], byPodAnnotation: s.pod[meta.Annotations], byAccountAnnotation: s.accountAnnotations,
	} {
		for _, r := range requirements {
			conditions = append(conditions, condition{field(f), neededEntries(&r)})
		}
	}
	return slices.DeleteFunc(conditions, func(c condition) bool { return c.prefixes == nil })
}

// neededEntries lists how an entry of the map must start. It is nil for a requirement that an empty map meets.
func neededEntries(r *labels.Requirement) (prefixes []string) {
	if workload.NeedsValue(r) {
		for _, value := range r.ValuesUnsorted() {
			prefixes = append(prefixes, r.Key()+"="+value)
		}
	} else if !r.Matches(labels.Set{}) {
		prefixes = []string{r.Key() + "="}
	}
	return prefixes
}

// candidates returns every selector that may match or be undecided, some of them more than once.
func (x *selectorIndex) candidates(t subject) []*selector {
	s := search{selectorIndex: x, found: slices.Clip(x.general)}
	if len(x.filed) == 0 {
		return s.found
	}
	bothNames, namespaces := namesOf(t.Resource), namespacesOf(t.Resource)
	names := slices.Compact(bothNames[:])
	s.texts(byName, names...)
	s.texts(byNameEnd, names...)
	s.texts(byNamespace, slices.Compact(namespaces[:])...)
	s.texts(byPath, t.Resource.Origin.Path)
	s.entries(byLabel, t.own[meta.Labels])
	s.entries(byAnnotation, t.own[meta.Annotations])
	// Namespaces and ServiceAccounts are parsed only if some selector asks about them.
	if x.byField[byNamespaceLabel] != nil {
		s.definitions(byNamespaceLabel, x.input.NamespaceOf(t.Template), namespaceLabels)
	}
	if t.Err != nil || t.IsBroken() || t.IsPostRendered() {
		return slices.Concat(s.found, slices.Concat(x.byField[byPodLabel:]...))
	}
	s.entries(byPodLabel, t.pod.Set[meta.Labels])
	s.entries(byPodAnnotation, t.pod.Set[meta.Annotations])
	if t.Spec != nil {
		s.texts(byServiceAccount, t.Spec.ServiceAccount)
	}
	if t.Spec != nil && x.byField[byAccountAnnotation] != nil {
		s.definitions(byAccountAnnotation, x.input.ServiceAccountOf(t.Template), accountAnnotations)
	}
	return s.found
}

// search collects the selectors that are filed under a template's texts.
type search struct {
	*selectorIndex
	found []*selector
}

func (s *search) texts(f field, texts ...string) {
	for _, text := range texts {
		for _, length := range s.lengths[f] {
			switch {
			case length > len(text):
			case f == byNameEnd:
				s.found = append(s.found, s.filed[slot{f, text[len(text)-length:]}]...)
			default:
				s.found = append(s.found, s.filed[slot{f, text[:length]}]...)
			}
		}
	}
}

func (s *search) entries(f field, entries meta.Entries) {
	if s.byField[f] == nil {
		return
	}
	for key, value := range entries.All() {
		s.texts(f, key+"="+value)
	}
}

func (s *search) definitions(f field, definitions []*workload.Resource, entriesOf func(*workload.Resource) meta.Entries) {
	if len(definitions) == 0 {
		s.found = append(s.found, s.byField[f]...)
	}
	for _, r := range s.input.Distinct(definitions) {
		s.entries(f, entriesOf(r))
	}
}

// rulesFor returns the rules that select any of the subjects, in order. If record is set, it marks the selectors that match.
func (x *selectorIndex) rulesFor(record bool, subjects ...subject) []*Rule {
	rules, excluded := slices.Clip(x.unconditional), map[*Rule]bool(nil)
	var open []*selector
	for _, t := range subjects {
		judged := map[*selector]bool{}
		for _, s := range x.candidates(t) {
			if judged[s] {
				continue
			}
			judged[s] = true
			verdict := s.judge(x.input, t)
			if record && verdict == undecided {
				open = append(open, s)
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
	if len(rules) > len(x.unconditional) || excluded != nil {
		rules = slices.DeleteFunc(slices.Clone(rules), func(r *Rule) bool { return excluded[r] })
		slices.SortFunc(rules, byOrder)
		rules = slices.Compact(rules)
	}
	for _, s := range open {
		// An exclude makes no difference to pods that its rule does not select.
		if _, selected := slices.BinarySearchFunc(rules, s.rule, byOrder); selected || !s.excludes {
			s.undecided.Add(1)
		}
	}
	return rules
}

func byOrder(a, b *Rule) int { return cmp.Compare(a.order, b.order) }
