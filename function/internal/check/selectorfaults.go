package check

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// selectorFaults reports the selectors that cannot be read and, in check mode, those that are wrong whatever the rules do.
func selectorFaults(ctx *Context) []finding.Finding {
	selectors := ctx.selectors.index()
	var findings []finding.Finding
	if ctx.Spec.Mode == config.Check {
		findings = slices.Concat(parallel.Map(selectors.Standing(), func(s *podselector.Selector) []finding.Finding {
			return slices.Concat(danglingSelector(ctx, s), batchInService(ctx, s), volatileSelector(s))
		})...)
		for _, o := range ctx.Outcomes {
			findings = append(findings, volatileOwnSelector(o)...)
		}
	}
	for _, err := range selectors.Errors() {
		findings = append(findings, finding.Finding{Check: config.InvalidInput, Message: err.Reason, Location: err.Location})
	}
	return findings
}

// aboutPods grades a finding as the rules for some pods ask. There is none if no rule selects them.
func aboutPods(o *rule.Outcome, f finding.Finding) []finding.Finding {
	if o.Status == rule.NotSelected {
		return nil
	}
	return []finding.Finding{o.Attribute(f)}
}

func danglingSelector(ctx *Context, s *podselector.Selector) []finding.Finding {
	var findings []finding.Finding
	for _, miss := range ctx.selectors.index().NearMisses(s) {
		has := fmt.Sprintf("%s has %s", miss.Pods.Resource, phrase.Quote(miss.Key+"="+miss.Value))
		fix := "correct one of the two"
		if miss.OnWorkload {
			has, fix = fmt.Sprintf("that label is on %s itself, and not", miss.Pods.Resource), "put it on the pods, or select by a label that they have"
		}
		if !miss.Pods.Fields[meta.Labels].IsOwn() {
			has += " on " + miss.Pods.Pods()
		}
		findings = append(findings, aboutPods(miss.Pods, finding.Finding{
			Check: config.DanglingSelector, Location: s.Resource.Locate(miss.Path),
			Message: fmt.Sprintf("its %s matches no pod of the input, because it needs %s, while %s; %s", s.Role(), phrase.Quote(miss.Unmet.String()), has, fix),
		})...)
	}
	return findings
}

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

func volatileSelector(s *podselector.Selector) []finding.Finding {
	key := volatileKey(s.Requirements())
	if key == "" {
		return nil
	}
	return []finding.Finding{{
		Check: config.VolatileSelector, Location: s.Resource.Locate(s.Path),
		Message: fmt.Sprintf("its %s uses label %q, which changes with every release of the chart, so an upgrade makes it miss the pods that are still running; select by labels that stay the same", s.Role(), key),
	}}
}

func volatileOwnSelector(o *rule.Outcome) []finding.Finding {
	key := volatileKey(o.Selector)
	if key == "" {
		return nil
	}
	return aboutPods(o, finding.Finding{
		Check: config.VolatileSelector, Location: o.Locate(meta.Key{Map: meta.Labels, Name: key}),
		Message: fmt.Sprintf("its own selector uses label %q, which changes with every release of the chart, so an upgrade would be refused or abandon %s; select by labels that stay the same", key, o.Pods()),
	})
}

// chartVersion matches the end of a chart's name and version, as in redis-1.2.3.
var chartVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-v?\d+\.\d+\.\d+`) })

// volatileKey returns the label by which a selector needs one version of a chart, or "". Older charts call it chart.
func volatileKey(requirements labels.Requirements) string {
	for _, r := range requirements {
		if workload.NeedsValue(&r) && (r.Key() == "helm.sh/chart" || r.Key() == "chart" && slices.ContainsFunc(r.ValuesUnsorted(), chartVersion().MatchString)) {
			return r.Key()
		}
	}
	return ""
}
