// Package admission generates MutatingAdmissionPolicies for the pods that no manifest describes, and keeps them current.
package admission

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	node "podmeta.dev/podmeta/internal/yamlnode"
)

const (
	group       = "admissionregistration.k8s.io"
	policyKind  = "MutatingAdmissionPolicy"
	bindingKind = policyKind + "Binding"

	// What a generated resource records of where it came from.
	configAnnotation    = config.Group + "/config"
	sourceAnnotation    = config.Group + "/source"
	componentAnnotation = config.Group + "/component"
)

// IsPolicy reports whether a type is a policy's or a binding's.
func IsPolicy(gvk resid.Gvk) bool {
	return gvk.Group == group && (gvk.Kind == policyKind || gvk.Kind == bindingKind)
}

// origin is what a policy is generated from.
type origin struct{ config, source, component string }

// sourceOf identifies a resource as Kind.group/namespace/name, which outlasts a change of its API version.
func sourceOf(r *workload.Resource) string {
	return strings.TrimSuffix(r.Kind+"."+r.Group, ".") + "/" + r.Namespace + "/" + r.Name
}

// name is readable at the start and unique by its end. A source in a subpackage gets another name than that
// subpackage's own config of the same name would give it.
func (o origin) name(r *workload.Resource, subpackage string) string {
	const readable = 46
	words := strings.FieldsFunc(strings.ToLower(r.Kind+"-"+r.Name+"-"+o.component), func(c rune) bool {
		return (c < 'a' || c > 'z') && (c < '0' || c > '9')
	})
	stem := strings.Join(append([]string{"podmeta"}, words...), "-")
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", o.config, o.source, o.component, subpackage))
	return fmt.Sprintf("%s-%x", strings.TrimSuffix(stem[:min(len(stem), readable)], "-"), sum[:8])
}

// generated is a policy or a binding that a config calls for.
type generated struct {
	origin
	apiVersion, kind, name string
	spec                   *yaml.Node
	outcome                *rule.Outcome
}

func generate(o *rule.Outcome, from origin, name string, version config.PolicyVersion, pods labels.Requirements) [2]generated {
	policy := generated{
		origin: from, outcome: o, name: name,
		apiVersion: group + "/" + string(cmp.Or(version, config.V1)), kind: policyKind, spec: policySpec(o, pods),
	}
	binding := policy
	binding.kind, binding.spec = bindingKind, node.Map(node.TextField("policyName", name))
	return [...]generated{policy, binding}
}

func policySpec(o *rule.Outcome, pods labels.Requirements) *yaml.Node {
	mutations := node.List()
	for _, m := range meta.Maps {
		for _, expression := range expressions(m, o.Deferred[m], o.Component.ReservedIn(m)) {
			if len(expression) > maxExpression {
				refuse(o, config.InvalidValue, fmt.Sprintf("their %s need an expression of %d characters, and the API server takes %d at most; "+
					"move large values to a ConfigMap", m, len(expression), maxExpression))
			}
			mutations.Content = append(mutations.Content, node.Map(
				node.TextField("patchType", "JSONPatch"),
				node.MapField("jsonPatch", node.TextField("expression", expression)),
			))
		}
	}
	return node.Map(
		// A fault in the policy must not keep any pod from starting.
		node.TextField("failurePolicy", "Ignore"),
		node.TextField("reinvocationPolicy", "Never"),
		node.MapField("matchConstraints",
			node.MapField("namespaceSelector", node.MapField("matchLabels", node.TextField(workload.NamespaceNameLabel, o.Resource.Namespace))),
			node.MapField("objectSelector", node.Field{Key: "matchExpressions", Value: matchExpressions(pods)}),
			node.Field{Key: "resourceRules", Value: node.List(node.Map(
				node.TextsField("apiGroups", ""),
				node.TextsField("apiVersions", "v1"),
				node.TextsField("operations", "CREATE"),
				node.TextsField("resources", "pods"),
			))},
		),
		node.Field{Key: "mutations", Value: mutations},
	)
}

func matchExpressions(requirements labels.Requirements) *yaml.Node {
	list := node.List()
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
		list.Content = append(list.Content, node.Map(
			node.TextField("key", r.Key()),
			node.TextField("operator", operator),
			node.TextsField("values", slices.Sorted(slices.Values(r.ValuesUnsorted()))...),
		))
	}
	return list
}

// resource is the generated resource, with the annotations that place it for a host.
func (g generated) resource(placement []node.Field) *yaml.Node {
	annotations := append([]node.Field{
		node.TextField(configAnnotation, g.config),
		node.TextField(sourceAnnotation, g.source),
		node.TextField(componentAnnotation, g.component),
	}, placement...)
	return node.Map(
		node.TextField("apiVersion", g.apiVersion),
		node.TextField("kind", g.kind),
		node.MapField("metadata", node.TextField("name", g.name), node.MapField("annotations", annotations...)),
		node.Field{Key: "spec", Value: g.spec},
	)
}
