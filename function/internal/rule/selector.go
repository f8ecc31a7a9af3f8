package rule

import (
	"regexp"
	"slices"
	"sync/atomic"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// selector matches pod templates.
type selector struct {
	written config.Selector
	path    yamlnode.Path

	resource                  *target
	pod                       metadataSelector
	serviceAccount, component *regexp.Regexp
	// used is set once the selector has matched something.
	used atomic.Bool
}

// subject is a template as a run sees it on arrival.
type subject struct {
	*workload.Template
	own meta.Set
	pod workload.Metadata
	// again is set on any look but the first, as only that one tells whether a selector is used.
	again bool
}

func compileSelector(written config.Selector, path yamlnode.Path, faults *faults) *selector {
	return &selector{
		written:  written,
		path:     path,
		resource: compileTarget(written.Target, path, faults),
		pod: metadataSelector{
			compileLabelSelector(written.PodLabelSelector, path.Key("podLabelSelector"), faults),
			compileLabelSelector(written.PodAnnotationSelector, path.Key("podAnnotationSelector"), faults),
		},
		serviceAccount: compileRegexp(written.ServiceAccount, path.Key("serviceAccount"), faults),
		component:      compileRegexp(written.Component, path.Key("component"), faults),
	}
}

// matches takes a template that cannot be read as matching unreadable if only what is in it could decide.
func (s *selector) matches(t subject, unreadable bool) bool {
	switch {
	case s.written.Lifecycle != "" && s.written.Lifecycle != t.Lifecycle,
		s.component != nil && !s.component.MatchString(t.Component.Name),
		!s.resource.matches(t.Resource, t.own):
		return false
	case t.IsBroken() && s.serviceAccount != nil,
		t.Fields[meta.Labels].Broken && s.pod[meta.Labels] != nil,
		t.Fields[meta.Annotations].Broken && s.pod[meta.Annotations] != nil:
		return unreadable
	default:
		return s.pod.matches(t.pod.Set) &&
			(s.serviceAccount == nil || t.Spec != nil && s.serviceAccount.MatchString(t.Spec.ServiceAccount))
	}
}

// anyMatches tries every selector, so that each that is of use is known to be.
func anyMatches(selectors []*selector, t subject, unreadable bool) bool {
	found := false
	for _, s := range selectors {
		used := t.again || s.used.Load()
		if found && used || !s.matches(t, unreadable) {
			continue
		}
		if found = true; !used {
			s.used.Store(true)
		}
	}
	return found
}

// selects errs towards taking a template that cannot be read, so that its fault is reported.
func (r *Rule) selects(t subject) bool {
	excluded := anyMatches(r.exclude, t, false)
	return (len(r.selectors) == 0 || anyMatches(r.selectors, t, true)) && !excluded
}

// names reports whether a selector that matches the template spells out its kind or component.
func (r *Rule) names(t subject) bool {
	return slices.ContainsFunc(r.selectors, func(s *selector) bool {
		return (spellsOut(s.written.Kind, t.Resource.Kind) || spellsOut(s.written.Component, t.Component.Name)) && s.matches(t, true)
	})
}

// namesKind reports whether any rule spells out a resource's kind, which allows edits to templates found by shape.
func (s *Set) namesKind(resource *workload.Resource) bool {
	return slices.ContainsFunc(s.Rules, func(r *Rule) bool {
		return slices.ContainsFunc(r.selectors, func(s *selector) bool {
			return spellsOut(s.written.Kind, resource.Kind) && s.resource.identity.MatchGvk(resource.Gvk)
		})
	})
}
