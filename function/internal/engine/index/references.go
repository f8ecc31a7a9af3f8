package index

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/workload"
)

// Referenced returns the nearest definitions of an object that pods refer to by name, such as a ConfigMap. One that names
// no namespace counts too, since a later step may put it into theirs.
func (x *Index) Referenced(t *workload.Template, kind workload.GroupKind, objectName string) []*workload.Resource {
	if definitions := cmp.Or(x.Named(kind, t.Namespace, objectName), x.Named(kind, "", objectName)); definitions != nil {
		return definitions.Nearest(t.Resource)
	}
	// kustomize renames objects at once, but the references to them only at the very end.
	k := x.byKind[kind]
	if k == nil {
		return nil
	}
	renamed := k.byPreviousName()[name{t.Namespace, objectName}].Nearest(t.Resource)
	alike := slices.DeleteFunc(slices.Clone(renamed), func(r *workload.Resource) bool { return affixes(r) != affixes(t.Resource) })
	if len(alike) > 0 {
		return alike
	}
	return renamed
}

// affixes is a resource's name with a * for the part that kustomize started from.
func affixes(r *workload.Resource) string {
	return strings.Replace(r.Name, r.FirstName(), "*", 1)
}

// IsFolded reports whether a resource's controller is a workload of the input, as in a dump of a cluster. That workload
// stands for the pods, and an edit to what it made would be undone.
func (x *Index) IsFolded(r *workload.Resource) bool {
	// Owners that own each other would otherwise all vanish. Real chains are as short as Pod, Job, CronJob.
	const longestChain = 16
	for length := range longestChain {
		if r = x.controllerOf(r); r == nil {
			return length > 0
		}
	}
	return false
}

// controllerOf returns nil unless the controller is a known workload of the input.
func (x *Index) controllerOf(r *workload.Resource) *workload.Resource {
	for _, owner := range r.Owners {
		if !owner.Controller {
			continue
		}
		for _, controller := range cmp.Or(x.Named(owner.GroupKind, r.Namespace, owner.Name), x.Named(owner.GroupKind, "", owner.Name)).Nearest(r) {
			if len(controller.Templates) > 0 && !controller.Inferred {
				return controller
			}
		}
	}
	return nil
}
