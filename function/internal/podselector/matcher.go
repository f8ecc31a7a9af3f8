package podselector

import (
	"cmp"
	"strings"
	"sync"
)

// matcher finds the selectors whose tests a query passes, without trying each.
//
// A selector is filed in a tree, at the end of a path of tests. Selectors share the tests that they have in common, so
// one that fails rules them all out. A test that needs a label is not tried at all unless the query has that label.
type matcher struct {
	tests   map[string]*test
	filings []filing
	// subjects is all that the tests are about.
	subjects subjects
	// trees has a tree for each set of subjects that a pod may know, which leaves out the tests on the others.
	trees [1 << (podLabels + 1)]struct {
		once sync.Once
		*tree
	}
}

// query asks about a pod and, if it is about a change, about what the pod turns into.
type query struct {
	from, to *pod
	// direction is movesIn or movesOut for a query about a change.
	direction labelForm
	// labels holds those of from, and those that stand for the change.
	labels []label
}

type test struct {
	// id is equal for tests that ask the same thing, so that selectors can share them.
	id    string
	about subject
	// needs lists the labels of which a query must have one to pass. It is nil if any query may.
	needs []label
	// passes decides the test. It is nil if any query with one of those labels passes.
	passes func(*query) bool

	uses int
}

// filing is one path of tests that leads to a selector. The matcher sorts tests, and appends last in the given order.
type filing struct {
	tests, last []*test
	selector    *Selector
}

// intern returns the matcher's one copy of a test.
func (m *matcher) intern(t test) *test {
	if m.tests == nil {
		m.tests = map[string]*test{}
	}
	interned := m.tests[t.id]
	if interned == nil {
		interned = &t
		m.tests[t.id], m.subjects = interned, m.subjects.with(t.about)
	}
	interned.uses++
	return interned
}

// has tests for a label that stands for a change.
func (m *matcher) has(form labelForm, key string) *test {
	return m.intern(test{id: "has " + string('0'+rune(form)) + key, about: podLabels, needs: []label{{podLabels, form, key, ""}}})
}

// matches returns the tests that the query's pod passes if it matches a term.
func (m *matcher) matches(t term) []*test {
	tests := make([]*test, len(t.requirements))
	for i := range t.requirements {
		r := &t.requirements[i]
		tests[i] = m.intern(test{id: r.id(), about: r.about, needs: r.needs(), passes: func(q *query) bool { return q.from.meets(r) }})
	}
	return tests
}

// file adds a way to a selector. The definitions of one object must be filed one after the other.
func (m *matcher) file(s *Selector, tests, last []*test) {
	m.filings = append(m.filings, filing{tests, last, s})
}

// rank puts first the tests that can be looked up by one label, then those that can by one of several.
func (t *test) rank() int {
	if t.needs == nil {
		return 3
	}
	return min(len(t.needs), 2)
}

func compareTests(a, b *test) int {
	return cmp.Or(a.rank()-b.rank(), b.uses-a.uses, strings.Compare(a.id, b.id))
}

func (m *matcher) treeFor(q *query) *tree {
	known := q.from.known() & m.subjects
	slot := &m.trees[known]
	slot.once.Do(func() { slot.tree = newTree(m.filings, known) })
	return slot.tree
}

// isFound reports whether a query passes the tests of any selector.
func (m *matcher) isFound(q *query) bool {
	t := m.treeFor(q)
	return !t.walk(&t.root, q, func(*node) bool { return false })
}
