package podselector

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/selection"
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
	m := &matcher{}
	for _, s := range selectors {
		if s.entry.ThroughServices {
			continue
		}
		var last []*test
		for _, t := range s.terms {
			for _, r := range t.own() {
				if !x.changing[r.Key()] {
					continue
				}
				if last == nil && len(s.terms) > 1 {
					last = m.matchesNoLonger(s, uses)
				}
				m.file(s, slices.Concat(m.matches(t), m.direction(s), []*test{m.turns(r)}), last)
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

// direction limits the selectors for which only one direction is news. That a workload's own selector loses its pods
// is another check's business, and pods that opt in are meant to be gained.
func (m *matcher) direction(s *Selector) []*test {
	switch {
	case s.template != nil:
		return []*test{m.has(movesIn, "")}
	case s.entry.OptIn:
		return []*test{m.has(movesOut, "")}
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
