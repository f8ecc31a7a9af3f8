package rule

import (
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// selector matches pod templates, for a rule's selectors or its exclude.
type selector struct {
	rule     *Rule
	excludes bool
	// at is where the selector is written.
	at yamlnode.Path

	*target
	pod                                 metadataSelector
	serviceAccount, component, path     expression
	namespaceLabels, accountAnnotations labels.Requirements
	lifecycle                           config.Lifecycle

	// used is set once the selector has matched something.
	used atomic.Bool
	// undecided counts the templates for which the input lacks the Namespace or ServiceAccount that it asks about.
	undecided atomic.Int64
}

// subject is what selectors look at: a template, with its resource's metadata and its own as a run finds them.
type subject struct {
	*workload.Template
	own meta.Set
	pod workload.Metadata
	// base is set if the subject stands in for a patch. It is the workload as the input has it.
	base *workload.Resource
}

func compileSelector(r *Rule, written config.Selector, path yamlnode.Path, errs *fieldErrors) *selector {
	return &selector{
		rule:   r,
		at:     path,
		target: compileTarget(written.Target, path, errs),
		pod: metadataSelector{
			compileLabelSelector(written.PodLabelSelector, path.Key("podLabelSelector"), errs),
			compileLabelSelector(written.PodAnnotationSelector, path.Key("podAnnotationSelector"), errs),
		},
		serviceAccount:     compileExpression(written.ServiceAccount, path.Key("serviceAccount"), errs),
		component:          compileExpression(written.Component, path.Key("component"), errs),
		path:               compileExpression(written.Path, path.Key("path"), errs),
		namespaceLabels:    compileLabelSelector(written.NamespaceSelector, path.Key("namespaceSelector"), errs),
		accountAnnotations: compileLabelSelector(written.ServiceAccountAnnotationSelector, path.Key("serviceAccountAnnotationSelector"), errs),
		lifecycle:          written.Lifecycle,
	}
}

// verdict is a selector's answer about a template.
type verdict int

const (
	unmatched verdict = iota
	matched
	// unseen means that the answer is in a part of the pods that podmeta cannot read.
	unseen
	// undecided means that it is in a Namespace or ServiceAccount that the input lacks, or whose definitions disagree.
	undecided
)

// takes reports whether a verdict counts as a match. A rule takes pods that it cannot see, so that they get reported.
func (s *selector) takes(v verdict) bool { return v == matched || v == unseen && !s.excludes }

func (s *selector) judge(x *index.Index, t subject) verdict {
	needsAccount := s.serviceAccount.isSet() || s.accountAnnotations != nil
	switch {
	case s.lifecycle != "" && s.lifecycle != t.Lifecycle, !s.component.matches(t.Component.Name),
		!s.path.matches(t.Resource.Origin.Path), !s.matches(t.Resource, t.own):
		return unmatched
	case needsAccount && (t.IsBroken() || t.IsPostRendered()), s.pod.isSet() && t.IsPostRendered(),
		t.Fields[meta.Labels].Broken && s.pod[meta.Labels] != nil,
		t.Fields[meta.Annotations].Broken && s.pod[meta.Annotations] != nil:
		if v := s.judgeNamespace(x, t); v != matched {
			return v
		}
		return unseen
	case !s.pod.matches(t.pod.Set), needsAccount && (t.Spec == nil || !s.serviceAccount.matches(t.Spec.ServiceAccount)):
		return unmatched
	}
	namespace, account := s.judgeNamespace(x, t), s.judgeAccount(x, t)
	if namespace == matched || account == unmatched {
		return account
	}
	return namespace
}

func (s *selector) judgeNamespace(x *index.Index, t subject) verdict {
	if s.namespaceLabels == nil {
		return matched
	}
	// The name's label is known without the Namespace's manifest.
	name, decided := meta.Entries{{Name: workload.NamespaceNameLabel, Value: t.Namespace}}, true
	for _, r := range s.namespaceLabels {
		if t.Namespace == "" || r.Key() != workload.NamespaceNameLabel {
			decided = false
		} else if !r.Matches(name) {
			return unmatched
		}
	}
	if decided {
		return matched
	}
	return unanimous(x.Distinct(x.NamespaceOf(t.Template)), func(r *workload.Resource) bool { return workload.Matches(s.namespaceLabels, namespaceLabels(r)) })
}

func (s *selector) judgeAccount(x *index.Index, t subject) verdict {
	if s.accountAnnotations == nil {
		return matched
	}
	return unanimous(x.Distinct(x.ServiceAccountOf(t.Template)), func(r *workload.Resource) bool { return workload.Matches(s.accountAnnotations, accountAnnotations(r)) })
}

func namespaceLabels(namespace *workload.Resource) meta.Entries {
	return meta.Merge(namespace.Set[meta.Labels], meta.Entries{{Name: workload.NamespaceNameLabel, Value: namespace.Name}})
}

func accountAnnotations(account *workload.Resource) meta.Entries {
	return account.Set[meta.Annotations]
}

// unanimous is the verdict that all the nearest definitions of an object give.
func unanimous(definitions []*workload.Resource, matches func(*workload.Resource) bool) verdict {
	count := 0
	for _, r := range definitions {
		if matches(r) {
			count++
		}
	}
	switch {
	case len(definitions) == 0 || count > 0 && count < len(definitions):
		return undecided
	case count == 0:
		return unmatched
	}
	return matched
}

// PathErrors reports the selectors that need a file's path, if some of the workloads have none.
func (s *Set) PathErrors(workloads []*workload.Resource) []finding.Finding {
	if !slices.ContainsFunc(workloads, func(r *workload.Resource) bool { return r.Origin.Path == "" }) {
		return nil
	}
	var findings []finding.Finding
	for _, r := range s.Rules {
		for _, selector := range slices.Concat(r.selectors, r.exclude) {
			if selector.path.isSet() {
				findings = append(findings, finding.OfConfigErrors(r.Config, &config.FieldError{
					Path:   selector.at.Key("path"),
					Reason: "needs the paths of files, which stdin and kustomize do not give; name the files or folders, or select by something else",
				})...)
			}
		}
	}
	return findings
}

// names reports whether a selector that matches the template spells out its kind or component.
func (r *Rule) names(x *index.Index, t subject) bool {
	return slices.ContainsFunc(r.selectors, func(s *selector) bool {
		return (s.kind.spellsOut(t.Resource.Kind) || s.component.spellsOut(t.Component.Name)) && s.takes(s.judge(x, t))
	})
}

// namesKind reports whether any rule spells out a kind, which allows edits to templates that were found by their shape.
func (s *Set) namesKind(gvk resid.Gvk) bool {
	return slices.ContainsFunc(s.Rules, func(r *Rule) bool {
		return slices.ContainsFunc(r.selectors, func(s *selector) bool { return s.kind.spellsOut(gvk.Kind) && s.matchesType(gvk) })
	})
}
