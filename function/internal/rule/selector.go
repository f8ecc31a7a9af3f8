package rule

import (
	"slices"
	"sync/atomic"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// selector matches pod templates, for a rule's selectors or its exclude.
type selector struct {
	rule     *Rule
	excludes bool
	path     yamlnode.Path

	*target
	pod                       metadataSelector
	serviceAccount, component expression
	lifecycle                 config.Lifecycle

	// used is set once the selector has matched something.
	used atomic.Bool
}

// subject is what selectors look at: a template, with its resource's metadata and its own as a run finds them.
type subject struct {
	*workload.Template
	own meta.Set
	pod workload.Metadata
}

func compileSelector(r *Rule, written config.Selector, path yamlnode.Path, errs *fieldErrors) *selector {
	return &selector{
		rule:   r,
		path:   path,
		target: compileTarget(written.Target, path, errs),
		pod: metadataSelector{
			compileLabelSelector(written.PodLabelSelector, path.Key("podLabelSelector"), errs),
			compileLabelSelector(written.PodAnnotationSelector, path.Key("podAnnotationSelector"), errs),
		},
		serviceAccount: compileExpression(written.ServiceAccount, path.Key("serviceAccount"), errs),
		component:      compileExpression(written.Component, path.Key("component"), errs),
		lifecycle:      written.Lifecycle,
	}
}

func (s *selector) matches(t subject) bool {
	switch {
	case s.lifecycle != "" && s.lifecycle != t.Lifecycle, !s.component.matches(t.Component.Name), !s.target.matches(t.Resource, t.own):
		return false
	case t.IsBroken() && s.serviceAccount.isSet(),
		t.Fields[meta.Labels].Broken && s.pod[meta.Labels] != nil,
		t.Fields[meta.Annotations].Broken && s.pod[meta.Annotations] != nil:
		// The answer is in a part that cannot be read. The template is taken, so that its fault gets reported.
		return !s.excludes
	}
	return s.pod.matches(t.pod.Set) && (!s.serviceAccount.isSet() || t.Spec != nil && s.serviceAccount.matches(t.Spec.ServiceAccount))
}

// names reports whether a selector that matches the template spells out its kind or component.
func (r *Rule) names(t subject) bool {
	return slices.ContainsFunc(r.selectors, func(s *selector) bool {
		return (s.kind.spellsOut(t.Resource.Kind) || s.component.spellsOut(t.Component.Name)) && s.matches(t)
	})
}

// namesKind reports whether any rule spells out a kind, which allows edits to templates that were found by their shape.
func (s *Set) namesKind(gvk resid.Gvk) bool {
	return slices.ContainsFunc(s.Rules, func(r *Rule) bool {
		return slices.ContainsFunc(r.selectors, func(s *selector) bool { return s.kind.spellsOut(gvk.Kind) && s.matchesType(gvk) })
	})
}
