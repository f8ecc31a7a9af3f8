package podselector

import (
	"iter"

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
		seenByPod := func(object *workload.Resource) []*workload.Resource {
			return nearest(x.input, object, p.outcome.Resource)
		}
		for s := range m.find(q, seenByPod) {
			if sees(x.input, s.Resource, p.whole.Resource) && !yield(s) {
				return
			}
		}
	}
}
