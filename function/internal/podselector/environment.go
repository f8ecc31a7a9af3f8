package podselector

import (
	"iter"
	"slices"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/workload"
)

// A repository with a folder for each environment defines the same objects many times. A selector and a pod meet only
// if each is among the definitions that are nearest to the other.

// isSameObject reports whether two resources define one object.
func isSameObject(a, b *workload.Resource) bool {
	return a == b || isDefinition(a) && isDefinition(b) && compareObjects(a, b) == 0
}

// isDefinition is false for a patch, and for a resource that has only a generateName, which is a new object each time.
func isDefinition(r *workload.Resource) bool { return r.Name != "" && r.Origin.Patch == nil }

// nearest returns the definitions of an object that a resource sees.
func nearest(input *index.Index, object, from *workload.Resource) []*workload.Resource {
	if !isDefinition(object) {
		return []*workload.Resource{object}
	}
	return input.DefinitionsOf(object).Nearest(from)
}

// sees reports whether a definition is among the nearest of its object.
func sees(input *index.Index, from, definition *workload.Resource) bool {
	return !isDefinition(definition) || input.DefinitionsOf(definition).IsNearest(definition, from)
}

// selectorsOf yields the selectors that pass a query and meet the pod that it is about.
func (x *Index) selectorsOf(p *pod, m *matcher, q *query) iter.Seq[*Selector] {
	return func(yield func(*Selector) bool) {
		stops := func(s *Selector) bool { return sees(x.input, s.Resource, p.whole.Resource) && !yield(s) }
		t := m.treeFor(q)
		t.walk(&t.root, q, func(at *node) bool {
			for _, objects := range x.mayMeet(at, p.whole.Resource) {
				for _, selectors := range objects {
					for _, definition := range nearest(x.input, selectors[0].definition, p.outcome.Resource) {
						if slices.ContainsFunc(t.filed[edge[*workload.Resource]{at, definition}], stops) {
							return false
						}
					}
				}
			}
			return true
		})
	}
}

// mayMeet returns the objects of a node whose selectors may see one definition of a workload. Where there are many of
// both, it sorts the objects out once for all the definitions, so that each need not go through those of all the others.
func (x *Index) mayMeet(at *node, definition *workload.Resource) [2][][]*Selector {
	if len(at.objects) <= enough || !isDefinition(definition) {
		return [2][][]*Selector{at.objects}
	}
	definitions := x.input.DefinitionsOf(definition)
	if len(definitions.All) <= enough {
		return [2][][]*Selector{at.objects}
	}
	byDefinition := x.sortedOut.Get(edge[*index.Definitions]{at, definitions}, func() map[*workload.Resource][][]*Selector {
		byDefinition := map[*workload.Resource][][]*Selector{}
		for _, selectors := range at.objects {
			// An object that may see several definitions is kept under nil.
			var only *workload.Resource
			if seen := definitions.Nearest(selectors[0].Resource); len(seen) == 1 && isOneResource(selectors) {
				only = seen[0]
			}
			byDefinition[only] = append(byDefinition[only], selectors)
		}
		return byDefinition
	})
	return [2][][]*Selector{byDefinition[definition], byDefinition[nil]}
}

func isOneResource(selectors []*Selector) bool {
	return !slices.ContainsFunc(selectors, func(s *Selector) bool { return s.Resource != selectors[0].Resource })
}
