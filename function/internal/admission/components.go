package admission

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// ComponentRequests asks for a policy for each set of pods that the rules cannot reach through a field.
// The findings are about the pods that cannot have one.
func ComponentRequests(owner Owner, h *host.Host, outcomes []*rule.Outcome) ([]Request, []finding.Finding) {
	// Another file may define the same resource for another environment, which is for Reconcile to sort out.
	type nameInFile struct{ name, path string }
	var requests []Request
	var findings []finding.Finding
	specs := map[nameInFile]*yaml.Node{}
	for _, o := range outcomes {
		if !o.IsDeferred() {
			continue
		}
		request, refusals := componentRequest(owner, h, o)
		findings = append(findings, refusals...)
		key := nameInFile{request.name, o.Resource.Origin.Path}
		switch first := specs[key]; {
		case request.spec == nil:
		case first == nil:
			specs[key] = request.spec
			requests = append(requests, request)
		case !yamlnode.Equal(first, request.spec):
			findings = append(findings, request.refusal(config.InvalidConfig,
				"the same podSelector covers other pods, for which the rules want something else; make the rules agree"))
		}
	}
	return requests, findings
}

// componentRequest returns a request without a spec if the pods cannot be told from others.
func componentRequest(owner Owner, h *host.Host, o *rule.Outcome) (Request, []finding.Finding) {
	request := Request{
		origin: origin{config: owner.Name, source: sourceOf(o.Resource).String(), component: o.ID()}, from: o.Resource,
		subject: o.Pods(), about: o.Attribute(finding.Finding{Location: o.Resource.Locate(o.Path)}),
	}
	pods, err := o.PodSelector()
	switch {
	case err != nil:
		return request, []finding.Finding{request.refusal(config.Unreachable, fmt.Sprintf(
			"the resource's name is missing, or too long or odd for the label selector %q; rename or exclude it", o.Component.PodSelector))}
	case o.Namespace == "":
		return request, []finding.Finding{request.refusal(config.Unreachable,
			"a policy is limited to one namespace and this resource names none; give it one, or set spec.defaultNamespace")}
	}

	policy := cel.Policy{Operations: []string{"CREATE"}, Selectors: []yamlnode.Field{
		yamlnode.MapField("namespaceSelector", yamlnode.MapField("matchLabels", yamlnode.TextField(workload.NamespaceNameLabel, o.Namespace))),
		yamlnode.MapField("objectSelector", yamlnode.Field{Key: "matchExpressions", Value: matchExpressions(pods)}),
	}}
	var refusals []finding.Finding
	for _, m := range meta.Maps {
		for _, e := range mutations(m, o.DeferredIn(m), o.Component.ReservedIn(m)) {
			if reason := e.Excess(); reason != "" {
				refusals = append(refusals, request.refusal(config.InvalidValue, fmt.Sprintf("the change to their %s %s", m, reason)))
			}
			policy.Mutations = append(policy.Mutations, e.Text)
		}
	}
	// A source in a subpackage gets another name than that subpackage's own config of the same name would give it.
	request.name = policyName(o.Resource.Kind+"-"+o.Resource.Name+"-"+request.component,
		fmt.Sprintf("%q %q %q %q", request.config, request.source, request.component, h.Subpackage(o.Resource.Object)))
	request.spec = policy.Spec()
	return request, refusals
}

func matchExpressions(requirements labels.Requirements) *yaml.Node {
	list := yamlnode.List()
	for _, r := range requirements {
		// What is left after these is != and notin.
		operator := "NotIn"
		for name, known := range workload.Operators {
			if known == r.Operator() {
				operator = name
			}
		}
		if workload.NeedsValue(&r) {
			operator = "In"
		}
		list.Content = append(list.Content, yamlnode.Map(
			yamlnode.TextField("key", r.Key()),
			yamlnode.TextField("operator", operator),
			yamlnode.TextsField("values", slices.Sorted(slices.Values(r.ValuesUnsorted()))...),
		))
	}
	return list
}
