package index

import (
	"cmp"

	"podmeta.dev/podmeta/function/internal/workload"
)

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
