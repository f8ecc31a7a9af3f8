package rule

import (
	"fmt"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// reach reports whether a field or a policy can carry a map to the pods. If not, it notes the rule that wanted it.
func (e *evaluation) reach(r *Rule, m meta.Map) bool {
	if e.Fields[m].Path != nil || e.pass.set.config.Spec.Admission != nil && e.Component.PodSelector != "" {
		return true
	}
	if e.isCoveredFor(r) {
		return false
	}
	if e.blocked[m] == nil || r.names(e.subject) {
		e.blocked[m] = r
	}
	return false
}

// isCoveredFor reports whether the rule also selects the component that these pods are part of.
func (e *evaluation) isCoveredFor(r *Rule) bool {
	return e.Component.PartOf != "" && slices.ContainsFunc(e.Resource.Templates, func(t *workload.Template) bool {
		return t.Component.Name == e.Component.PartOf && r.selects(subject{Template: t, own: e.subject.own, pod: t.Metadata, again: true})
	})
}

func (e *evaluation) reportUnreachable() {
	for _, m := range meta.Maps {
		r := e.blocked[m]
		if r == nil {
			continue
		}
		f := finding.Finding{Check: config.Unreachable, Rule: r.Label, Place: e.PlaceOfMap(m)}
		if r.names(e.subject) {
			f.Severity = config.Error
		}
		f.Message = fmt.Sprintf("%s have no field for %s, so %s does not reach them; %s", e.Pods(), m, r, e.wayToReach(m))
		if note := e.Component.Note; note != "" {
			f.Message += ". " + strings.TrimSuffix(note, ".")
		}
		e.Report(f)
	}
}

func (e *evaluation) wayToReach(m meta.Map) string {
	exclude := fmt.Sprintf("exclude {kind: %s, component: %s}", e.Resource.Kind, e.Component.Name)
	switch {
	case e.Component.PodSelector != "":
		return "set spec.admission to generate a policy that does, or " + exclude
	case e.Component.PartOf != "":
		return fmt.Sprintf("select the component %s too, which includes them", e.Component.PartOf)
	case e.Component.HasField(m):
		return fmt.Sprintf("podmeta never creates %s, so add it yourself, or %s", e.Path, exclude)
	default:
		return "declare a field, or a podSelector for spec.admission, under workloads, or " + exclude
	}
}
