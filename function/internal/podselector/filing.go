package podselector

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/selection"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// fileChanges files each selector under each of its requirements on a key that changes.
func (x *Index) fileChanges() *matcher {
	selectors := sorted(x.selectors, ownSelectors(x.changing, x.outcomes))
	uses := map[string]int{}
	for _, s := range selectors {
		for i := 0; len(s.terms) > 1 && i < len(s.terms); i++ {
			uses[s.terms[i].id()]++
		}
	}
	lifecycles := map[config.Lifecycle]bool{}
	for _, o := range x.outcomes {
		if len(o.ChangesTo(meta.Labels)) > 0 {
			lifecycles[x.WholesOf(o)[0].Lifecycle] = true
		}
	}
	m := &matcher{}
	for _, s := range selectors {
		if s.entry.ThroughServices {
			continue
		}
		// These are worked out only for a selector that is filed at all.
		limits := sync.OnceValue(func() []*test { return x.limits(m, s, lifecycles) })
		last := sync.OnceValue(func() []*test { return m.matchesNoLonger(s, uses) })
		for _, t := range s.terms {
			for _, r := range t.own() {
				if x.changing[r.Key()] {
					m.file(s, slices.Concat(m.matches(t), limits(), []*test{m.turns(r)}), last())
				}
			}
		}
		x.fileByKeys(m, s, mentionsKey, func(t term) []string { return t.mentions })
		x.fileByKeys(m, s, removesKey, func(term) []string { return s.reads })
	}
	return m
}

// fileByKeys files each of a selector's terms under those of some keys that change.
func (x *Index) fileByKeys(m *matcher, s *Selector, form labelForm, keys func(term) []string) {
	for _, t := range s.terms {
		for _, key := range keys(t) {
			if x.changing[key] {
				m.file(s, append(m.matches(t), m.has(form, key)), nil)
			}
		}
	}
}

// limits returns extra tests that keep harmless changes from being reported for a selector. changing holds the lifecycles
// of the pods whose labels change.
func (x *Index) limits(m *matcher, s *Selector, changing map[config.Lifecycle]bool) []*test {
	switch meant := s.entry.Lifecycle; {
	case s.template != nil:
		// own-selector already reports the pods that leave their workload's selector, so only pods that join it count here.
		return []*test{m.has(movesIn, "")}
	case s.entry.OptIn:
		return []*test{m.has(movesOut, "")}
	case meant != "" && changing[otherThan(meant)] && x.pods().keepsPods(s):
		// A Service that keeps its other pods loses nothing when batch pods leave it.
		return []*test{m.intern(test{id: "meant for " + string(meant), about: podLabels, passes: func(q *query) bool {
			return q.direction == movesIn || q.from.whole.Lifecycle == meant
		}})}
	}
	return nil
}

// turns tests that the change makes a requirement fail.
func (m *matcher) turns(r requirement) *test {
	needs := []label{{podLabels, changesKey, r.Key(), ""}}
	if r.needsValue() {
		needs = r.values(leavesValue)
	} else if r.Operator() == selection.NotIn {
		needs = r.values(takesValue)
	}
	return m.intern(test{id: "turns " + r.id(), about: podLabels, needs: needs, passes: func(q *query) bool { return !q.to.meets(&r) }})
}

// matchesNoLonger returns the tests that the changed pod matches none of a selector's terms. The last one decides.
// Before it come the terms that most selectors share, each of which can rule all those out at once.
func (m *matcher) matchesNoLonger(s *Selector, uses map[string]int) []*test {
	const sharedTerms = 4
	if len(s.terms) == 1 {
		// With only one term, the selector no longer matches as soon as one requirement fails.
		return nil
	}
	ids, byID := make([]string, len(s.terms)), map[string]term{}
	for i, t := range s.terms {
		ids[i] = t.id()
		byID[ids[i]] = t
		for _, r := range t.requirements {
			m.subjects = m.subjects.with(r.about)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(uses[b]-uses[a], strings.Compare(a, b)) })

	var tests []*test
	for _, id := range ids[:min(len(ids), sharedTerms)] {
		t := byID[id]
		tests = append(tests, m.intern(test{id: "not " + id, about: podLabels, passes: func(q *query) bool { return !q.to.matches(t) }}))
	}
	if len(ids) <= sharedTerms {
		return tests
	}
	all := sync.OnceValue(func() *matcher {
		all := &matcher{}
		for _, t := range s.terms {
			all.file(s, all.matches(t), nil)
		}
		return all
	})
	return append(tests, m.intern(test{id: "none " + strings.Join(ids, "\n\n"), about: podLabels, passes: func(q *query) bool {
		return !all().isFound(&query{from: q.to, labels: q.to.labels()})
	}}))
}
