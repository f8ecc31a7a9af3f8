// Package admission generates MutatingAdmissionPolicies for the pods that no manifest describes, and keeps them current.
package admission

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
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

// kinds is what is generated for each request, in order.
var kinds = []string{policyKind, bindingKind}

// Request asks for a policy and its binding. It need not come from a resource.
type Request struct {
	Name string
	// Source and Component say which pods the policy is for. They are empty if it has no source.
	Source, Component string
	Spec              *yaml.Node

	// Subject is how messages name the pods.
	Subject string
	// Finding has the location and the rules for any finding about the request.
	Finding finding.Finding
}

// report makes a finding about the request.
func (r *Request) report(check config.CheckID, message string) finding.Finding {
	f := r.Finding
	f.Check, f.Message = check, message
	return f
}

// refusal is the finding for a request that cannot be met.
func (r *Request) refusal(check config.CheckID, reason string) finding.Finding {
	f := r.report(check, fmt.Sprintf("no admission policy can be generated for %s: %s", r.Subject, reason))
	f.Severity, f.FixedSeverity = config.Error, true
	return f
}

// specOf is the spec of the request's policy or of its binding.
func (r *Request) specOf(kind string) *yaml.Node {
	if kind == bindingKind {
		return node.Map(node.TextField("policyName", r.Name))
	}
	return r.Spec
}

// podCreations is the resource rule that every policy has.
func podCreations() node.Field {
	return node.Field{Key: "resourceRules", Value: node.List(node.Map(
		node.TextsField("apiGroups", ""),
		node.TextsField("apiVersions", "v1"),
		node.TextsField("operations", "CREATE"),
		node.TextsField("resources", "pods"),
	))}
}

// policySpec takes the policy's selectors, and its mutations as CEL expressions that give JSON patches.
func policySpec(selectors []node.Field, expressions []string) *yaml.Node {
	mutations := node.List()
	for _, expression := range expressions {
		mutations.Content = append(mutations.Content, node.Map(
			node.TextField("patchType", "JSONPatch"),
			node.MapField("jsonPatch", node.TextField("expression", expression)),
		))
	}
	return node.Map(
		// A fault in the policy must not keep any pod from starting.
		node.TextField("failurePolicy", "Ignore"),
		node.TextField("reinvocationPolicy", "Never"),
		node.MapField("matchConstraints", append(selectors, podCreations())...),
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
