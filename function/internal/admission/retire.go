package admission

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// reviewOthers goes through the generated resources that no request has claimed.
func (r *reconciler) reviewOthers() {
	others := slices.DeleteFunc(slices.Clone(r.all), func(s *stored) bool { return r.called[s] || !s.isGenerated() })
	// A policy and its binding stay or go together.
	breakages, broken := map[*stored]*breakage{}, map[origin]*breakage{}
	for _, s := range others {
		if b := r.breakageOf(s); b != nil {
			breakages[s] = b
			if b.isCertain {
				broken[s.origin] = b
			}
		}
	}
	for _, s := range others {
		switch {
		case r.isNamedFor(s) && broken[s.origin] != nil:
			r.drop(s, "an overlay has renamed or moved it, so it has no effect")
		case r.owns(s):
			r.retire(s)
		case breakages[s] != nil:
			r.Findings = append(r.Findings, breakages[s].report(s))
		}
	}
}

// retire removes a resource that is no longer called for. If its source is not in the input that cannot be known, so it stays.
func (r *reconciler) retire(s *stored) {
	if s.source == "" {
		r.drop(s, "no rule with scope: cluster calls for it any more")
		return
	}
	// The input may hold the source of another environment only, which has a copy of its own.
	sources := parseSource(s.source).in(r.index).Nearest(s.Resource)
	if sources != nil && !slices.ContainsFunc(r.requests[s.Name], func(other *Request) bool { return slices.Contains(sources, other.from) }) {
		r.drop(s, s.source+" no longer calls for it")
		return
	}
	r.Findings = append(r.Findings, finding.Finding{
		Check: config.NoSource, Severity: config.Warning, Location: s.Locate(sourcePath),
		Message: fmt.Sprintf("it was generated for %s, which is not in the input, so it is left as it is; delete it if that resource is gone", s.source),
	})
}

func (r *reconciler) drop(s *stored, reason string) {
	if r.owner.Mode != config.Check {
		r.Drop = append(r.Drop, s.Object)
		return
	}
	path := sourcePath
	if s.source == "" {
		path = yamlnode.Keys("metadata", "annotations", scopeAnnotation)
	}
	r.Findings = append(r.Findings, finding.Finding{
		Check: config.PendingChange, Location: s.Locate(path),
		Message: "it is stale: " + reason + "; " + finding.RunInject,
	})
}
