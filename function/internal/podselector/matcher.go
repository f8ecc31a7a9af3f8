package podselector

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/function/internal/workload"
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
	// labels holds those of from, and those that stand for the change.
	labels []label
}

type test struct {
	// id is the same for tests that are.
	id    string
	about subject
	// needs lists the labels of which a query must have one to pass. It is nil if any query may.
	needs []label
	// passes is nil if it is enough to have one of those.
	passes func(*query) bool

	uses int
}

// filing is one way to a selector. The matcher orders the tests, and puts the last ones after them as they are.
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

// tree keeps what it knows of its nodes in maps of its own, since most nodes have only one child.
type tree struct {
	root    node
	byLabel map[edge[label]][]*node
	filed   map[edge[*workload.Resource]][]*Selector
}

type edge[T comparable] struct {
	from *node
	by   T
}

type node struct {
	test *test
	// looksUp is set if the node has children in byLabel. Others holds the rest.
	looksUp bool
	others  []*node
	// objects holds one definition of each object that has selectors filed here.
	objects []*workload.Resource
}

func (m *matcher) treeFor(known subjects) *tree {
	known &= m.subjects
	slot := &m.trees[known]
	slot.once.Do(func() {
		t := &tree{byLabel: map[edge[label]][]*node{}, filed: map[edge[*workload.Resource]][]*Selector{}}
		children := map[edge[*test]]*node{}
		for _, f := range m.filings {
			path := slices.DeleteFunc(slices.Clone(f.tests), func(each *test) bool { return !known.has(each.about) })
			slices.SortFunc(path, compareTests)
			at := &t.root
			for _, each := range append(path, f.last...) {
				if children[edge[*test]{at, each}] == nil {
					children[edge[*test]{at, each}] = t.addChild(at, each)
				}
				at = children[edge[*test]{at, each}]
			}
			t.addSelector(at, f.selector)
		}
		slot.tree = t
	})
	return slot.tree
}

func (t *tree) addChild(parent *node, by *test) *node {
	child := &node{test: by}
	if by.needs == nil {
		parent.others = append(parent.others, child)
	}
	for _, l := range by.needs {
		key := edge[label]{parent, l}
		t.byLabel[key], parent.looksUp = append(t.byLabel[key], child), true
	}
	return child
}

func (t *tree) addSelector(at *node, s *Selector) {
	if len(at.objects) == 0 || !isSameObject(at.objects[len(at.objects)-1], s.definition) {
		at.objects = append(at.objects, s.definition)
	}
	key := edge[*workload.Resource]{at, s.definition}
	t.filed[key] = append(t.filed[key], s)
}

// walk yields each node that holds selectors and whose tests a query passes. It returns false once yield has.
func (t *tree) walk(at *node, q *query, yield func(*node) bool) bool {
	if at.test != nil && at.test.passes != nil && !at.test.passes(q) {
		return true
	}
	if len(at.objects) > 0 && !yield(at) {
		return false
	}
	stops := func(child *node) bool { return !t.walk(child, q, yield) }
	for i := 0; at.looksUp && i < len(q.labels); i++ {
		if slices.ContainsFunc(t.byLabel[edge[label]{at, q.labels[i]}], stops) {
			return false
		}
	}
	return !slices.ContainsFunc(at.others, stops)
}

// isFound reports whether a query passes the tests of any selector.
func (m *matcher) isFound(q *query) bool {
	t := m.treeFor(q.from.known())
	return !t.walk(&t.root, q, func(*node) bool { return false })
}

// find yields the selectors whose tests a query passes. Of several definitions of an object, it looks only at those
// that nearest picks.
func (m *matcher) find(q *query, nearest func(*workload.Resource) []*workload.Resource) iter.Seq[*Selector] {
	return func(yield func(*Selector) bool) {
		t := m.treeFor(q.from.known())
		t.walk(&t.root, q, func(at *node) bool {
			for _, object := range at.objects {
				for _, definition := range nearest(object) {
					if slices.ContainsFunc(t.filed[edge[*workload.Resource]{at, definition}], func(s *Selector) bool { return !yield(s) }) {
						return false
					}
				}
			}
			return true
		})
	}
}
