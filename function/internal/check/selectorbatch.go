package check

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// batchInService reports a selector that is meant for pods of one lifecycle, and matches those of both.
func batchInService(ctx *Context, s *podselector.Selector) []finding.Finding {
	stray, meant := ctx.selectors.index().Stray(s, func(o *rule.Outcome) bool { return isSelected(o) && !getsNoTraffic(ctx, s, o) })
	if stray == nil {
		return nil
	}
	batch, service := stray, meant
	if batch.Lifecycle != config.Batch {
		batch, service = service, batch
	}
	fix := fmt.Sprintf("select by a label that is not on %s", podsOf(stray))
	if slices.ContainsFunc(s.Requirements(), func(r labels.Requirement) bool { return workload.NeedsValue(&r) }) {
		fix = fmt.Sprintf("give %s another value for one of the selector's labels", podsOf(stray))
	}
	return aboutPods(stray, finding.Finding{
		Check: config.BatchInService, Location: s.Resource.Locate(s.Path),
		Message: fmt.Sprintf("its %s matches both %s, which will run to completion, and %s, so the %s counts them as one group; %s",
			s.Role(), podsOf(batch), podsOf(service), s.Resource.Kind, fix),
	})
}

// getsNoTraffic reports whether a Service names all its target ports, and pods have none of those. Kubernetes then
// sends them nothing, unless the Service is headless. Many charts rely on that for their tests and hooks.
func getsNoTraffic(ctx *Context, s *podselector.Selector, pods *rule.Outcome) bool {
	service := ctx.selectors.index().ServiceOf(s)
	if service == nil || service.IsHeadless || len(service.Ports) == 0 || pods.Spec == nil {
		return false
	}
	declared := func() []known.ContainerPort {
		return ctx.selectors.ports.Get(pods.Template, func() []known.ContainerPort { return ctx.keys.specOf(pods.Template).Ports })
	}
	return !slices.ContainsFunc(service.Ports, func(port podselector.ServicePort) bool {
		return !port.TargetsName || slices.ContainsFunc(declared(), func(p known.ContainerPort) bool { return p.Name == port.Target })
	})
}
