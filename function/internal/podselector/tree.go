package podselector

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/workload"
)

// tree holds the paths of tests that lead to selectors. Most nodes have only one child, so a map in each node would waste
// memory. The tree has two maps for all nodes instead, with the node in the key.
type tree struct {
	root    node
	byLabel map[edge[label]][]*node
	// filed holds the selectors of each definition.
	filed map[edge[*workload.Resource]][]*Selector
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
	// objects holds the selectors that are filed here, in one list for each object.
	objects [][]*Selector
}

// newTree leaves out the tests on subjects that are not known.
func newTree(filings []filing, known subjects) *tree {
	t := &tree{byLabel: map[edge[label]][]*node{}, filed: map[edge[*workload.Resource]][]*Selector{}}
	children := map[edge[*test]]*node{}
	for _, f := range filings {
		path := slices.DeleteFunc(slices.Clone(f.tests), func(each *test) bool { return !known.has(each.about) })
		slices.SortFunc(path, compareTests)
		at := &t.root
		for _, each := range append(path, f.last...) {
			key := edge[*test]{at, each}
			if children[key] == nil {
				children[key] = t.addChild(at, each)
			}
			at = children[key]
		}
		t.addSelector(at, f.selector)
	}
	return t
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
	if last := len(at.objects) - 1; last >= 0 && isSameObject(at.objects[last][0].definition, s.definition) {
		at.objects[last] = append(at.objects[last], s)
	} else {
		at.objects = append(at.objects, []*Selector{s})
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
