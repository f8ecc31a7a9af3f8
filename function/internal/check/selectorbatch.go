package check

import (
	"fmt"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

func batchInService(ctx *Context, s *podselector.Selector) []finding.Finding {
	stray, meant := ctx.selectors.index().Stray(s)
	if stray == nil || getsNoTraffic(ctx, s.Resource, stray) {
		return nil
	}
	batch, service := stray, meant
	if batch.Lifecycle != config.Batch {
		batch, service = service, batch
	}
	return aboutPods(stray, finding.Finding{
		Check: config.BatchInService, Location: s.Resource.Locate(s.Path),
		Message: fmt.Sprintf("its %s matches both %s, which will run to completion, and %s, so the %s counts them as one group; give %s another value for one of the selector's labels",
			s.Role(), podsOf(batch), podsOf(service), s.Resource.Kind, podsOf(stray)),
	})
}

// getsNoTraffic reports whether a Service names all its target ports, and pods have none of those. Kubernetes then
// sends them nothing, unless the Service is headless. Many charts rely on that for their tests and hooks.
func getsNoTraffic(ctx *Context, service *workload.Resource, pods *rule.Outcome) bool {
	if service.GroupKind() != podselector.ServiceKind || pods.Spec == nil {
		return false
	}
	spec := ctx.Index.Fields(service, fieldpath.Keys("spec")).Node(0)
	ports := yamlnode.Items(spec, "ports")
	if len(ports) == 0 || yamlnode.Text(spec, "clusterIP") == "None" {
		return false
	}
	names := slices.Concat(ctx.Index.PodSpecFields(pods.Template,
		fieldpath.MustParse("containers[].ports[].name"), fieldpath.MustParse("initContainers[].ports[].name"))...)
	return !slices.ContainsFunc(ports, func(port *yaml.Node) bool {
		target := yamlnode.Get(port, "targetPort")
		return !yamlnode.IsString(target) || slices.ContainsFunc(names, func(name fieldpath.Site) bool { return yamlnode.Text(name.Node) == target.Value })
	})
}
