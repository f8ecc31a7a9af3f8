package podselector

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Selector is one use of pod selectors by a resource, such as a Service's selector, or all the peers of a policy's rule.
type Selector struct {
	Resource *workload.Resource
	// Path is where the first of its label selectors is.
	Path yamlnode.Path

	entry *entry
	// definition is the resource itself or, if that is a kustomize patch, the one that it patches.
	definition *workload.Resource
	// template is set if this is that template's own selector.
	template *workload.Template

	// terms are alternatives: a pod is selected if it matches any one.
	terms []term
	// reads holds the keys of the labels that are read from the selected pods.
	reads []string
}

// String is the selector as messages name it.
func (s *Selector) String() string {
	if s.entry.Role == "" {
		return s.definition.String()
	}
	return s.definition.String() + " (" + s.entry.Role + ")"
}

// Role is what messages call the selector, after naming its resource.
func (s *Selector) Role() string { return cmp.Or(s.entry.Role, "selector") }

// Requirements returns all that the selector itself asks of the labels of pods, in any of its terms.
func (s *Selector) Requirements() labels.Requirements {
	var all labels.Requirements
	for _, t := range s.terms {
		for _, r := range t.own() {
			all = append(all, r.Requirement)
		}
	}
	return all
}

// compareNames orders selectors by what messages call them.
func compareNames(a, b *Selector) int {
	return cmp.Or(compareObjects(a.definition, b.definition), strings.Compare(a.entry.Role, b.entry.Role))
}

// compareObjects is 0 for two definitions of one object.
func compareObjects(a, b *workload.Resource) int {
	return cmp.Or(
		strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group),
		strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name),
	)
}

// term is requirements that a pod must all meet.
type term struct {
	requirements []requirement
	// path is where its label selector is.
	path yamlnode.Path
	// mentions holds the label keys in an expression that podmeta cannot evaluate.
	mentions []string
}

// and returns a term with more requirements.
func (t term) and(more ...requirement) term {
	t.requirements = slices.Concat(t.requirements, more)
	return t
}

// own returns the requirements of the term's own label selector.
func (t term) own() []requirement {
	return slices.DeleteFunc(slices.Clone(t.requirements), func(r requirement) bool { return r.about != podLabels || r.inherited })
}

// id is the same for terms that have the same requirements.
func (t term) id() string {
	ids := make([]string, len(t.requirements))
	for i, r := range t.requirements {
		ids[i] = r.id()
	}
	slices.Sort(ids)
	return strings.Join(ids, "\n")
}
