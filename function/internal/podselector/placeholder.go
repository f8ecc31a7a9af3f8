package podselector

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// IsUndecided reports whether a requirement may hold for the labels of a resource's pods once a later step has filled in
// a placeholder on either side, or decrypted a value. The requirement is taken to be in the same resource.
func IsUndecided(r *labels.Requirement, resource *workload.Resource, pod meta.Entries) bool {
	if value, has := pod.Lookup(r.Key()); has {
		return isUnfinished(resource, value) || hasUnfinishedValue(r, resource)
	}
	return isUnfinished(resource, r.Key()) || slices.ContainsFunc(pod, func(e meta.Entry) bool { return isUnfinished(resource, e.Name) })
}

func hasUnfinishedValue(r *labels.Requirement, holder *workload.Resource) bool {
	return slices.ContainsFunc(r.ValuesUnsorted(), func(value string) bool { return isUnfinished(holder, value) })
}

// isUnfinished reports whether a later step may change what a term asks for. Templates of any syntax count.
func (t term) isUnfinished(holder *workload.Resource) bool {
	return slices.ContainsFunc(t.requirements, func(r requirement) bool {
		return strings.ContainsAny(r.String(), "${") || hasUnfinishedValue(&r.Requirement, holder)
	})
}

// isUnfinished reports whether a later step will replace a key or a value.
func isUnfinished(resource *workload.Resource, text string) bool {
	return meta.Placeholder(text) != "" || resource.IsCiphertext(text)
}

func (p *pod) isUndecided(r *requirement) bool {
	return r.about == podLabels && IsUndecided(&r.Requirement, p.outcome.Resource, p.sets[podLabels])
}

func (p *pod) hasUnfinishedLabel() bool {
	return slices.ContainsFunc(p.sets[podLabels], func(e meta.Entry) bool {
		return isUnfinished(p.outcome.Resource, e.Name) || isUnfinished(p.outcome.Resource, e.Value)
	})
}
