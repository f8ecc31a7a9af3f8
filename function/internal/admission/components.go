package admission

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	node "podmeta.dev/podmeta/internal/yamlnode"
)

// ComponentRequests asks for a policy for each set of pods that the rules cannot reach through a field.
// The findings are about the pods that cannot have one.
func ComponentRequests(owner Owner, h *host.Host, outcomes []*rule.Outcome) ([]Request, []finding.Finding) {
	var requests []Request
	var findings []finding.Finding
	specs := map[string]*yaml.Node{}
	for _, o := range outcomes {
		if !o.IsDeferred() {
			continue
		}
		request, refusals := componentRequest(owner, h, o)
		findings = append(findings, refusals...)
		switch first := specs[request.Name]; {
		case request.Spec == nil:
		case first == nil:
			specs[request.Name] = request.Spec
			requests = append(requests, request)
		case !node.Equal(first, request.Spec):
			findings = append(findings, request.refusal(config.InvalidConfig,
				"the same podSelector covers other pods, for which the rules want something else; make the rules agree"))
		}
	}
	return requests, findings
}

// componentRequest returns a request without a spec if the pods cannot be told from others.
func componentRequest(owner Owner, h *host.Host, o *rule.Outcome) (Request, []finding.Finding) {
	request := Request{
		Source: sourceOf(o.Resource), Component: o.Component.Name,
		Subject: o.Pods(), Finding: o.Attribute(finding.Finding{Location: o.Resource.Locate(o.Path)}),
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

	var mutations []string
	var refusals []finding.Finding
	for _, m := range meta.Maps {
		for _, expression := range expressions(m, o.DeferredIn(m), o.Component.ReservedIn(m)) {
			if len(expression) > maxExpression {
				refusals = append(refusals, request.refusal(config.InvalidValue, fmt.Sprintf("their %s need an expression of %d characters, "+
					"and the API server takes %d at most; move large values to a ConfigMap", m, len(expression), maxExpression)))
			}
			mutations = append(mutations, expression)
		}
	}
	request.Name = componentPolicyName(owner.Name, o.Resource, o.Component.Name, h.Subpackage(o.Resource.Object))
	request.Spec = policySpec([]node.Field{
		node.MapField("namespaceSelector", node.MapField("matchLabels", node.TextField(workload.NamespaceNameLabel, o.Namespace))),
		node.MapField("objectSelector", node.Field{Key: "matchExpressions", Value: matchExpressions(pods)}),
	}, mutations)
	return request, refusals
}

// componentPolicyName is readable at the start and unique by its end. A source in a subpackage gets another name than that
// subpackage's own config of the same name would give it. Users have stored these names, so they never change.
func componentPolicyName(configName string, r *workload.Resource, component, subpackage string) string {
	const readable = 46
	words := strings.FieldsFunc(strings.ToLower(r.Kind+"-"+r.Name+"-"+component), func(c rune) bool {
		return (c < 'a' || c > 'z') && (c < '0' || c > '9')
	})
	stem := strings.Join(append([]string{"podmeta"}, words...), "-")
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", configName, sourceOf(r), component, subpackage))
	return fmt.Sprintf("%s-%x", strings.TrimSuffix(stem[:min(len(stem), readable)], "-"), sum[:8])
}

// sourceOf identifies a resource as Kind.group/namespace/name, which outlasts a change of its API version.
func sourceOf(r *workload.Resource) string {
	return strings.TrimSuffix(r.Kind+"."+r.Group, ".") + "/" + r.Namespace + "/" + r.Name
}

// holdsSource reports whether the input has the resource that sourceOf gave a text for.
func holdsSource(x *index.Index, source string) bool {
	groupKind, rest, _ := strings.Cut(source, "/")
	kind, group, _ := strings.Cut(groupKind, ".")
	namespace, name, _ := strings.Cut(rest, "/")
	return x.Named(workload.GroupKind{Group: group, Kind: kind}, namespace, name) != nil
}
