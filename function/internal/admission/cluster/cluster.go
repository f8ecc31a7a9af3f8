// Package cluster turns the rules with scope: cluster into the spec of one MutatingAdmissionPolicy.
//
// The policy has a single mutation, because only the first sees the pod as it arrived. Its variables follow the rules
// in order. They never hold a changed copy of the pod's maps, which may be large, but only the keys that are to be set.
package cluster

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Spec returns the policy's spec or, if there are any, the findings that stand in its way. Each is an invalid-config.
// There must be at least one rule.
func Spec(rules []*rule.Rule) (*yaml.Node, []finding.Finding) {
	var findings []finding.Finding
	mentioned := mentionedKeys(rules)
	for _, r := range rules {
		findings = append(findings, finding.OfConfigErrors(r.Config, validate(r, mentioned)...)...)
	}
	if findings != nil {
		return nil, findings
	}
	p := compile(rules)
	if p.findings != nil {
		return nil, p.findings
	}

	operations := []string{"CREATE"}
	conditions := []cel.Named{{Name: "not-a-mirror-pod", Expression: notMirror}}
	if p.handsBack {
		operations = append(operations, "UPDATE")
		conditions = append(conditions, cel.Named{Name: "created-or-released", Expression: createdOrReleased})
	}
	return cel.Policy{
		Selectors: []yamlnode.Field{allBut(p.leftOut)}, Operations: operations,
		Conditions: conditions, Variables: p.variables, Mutations: []string{p.mutation},
	}.Spec(), nil
}

// notMirror leaves out the copies of static pods. The kubelet runs those from its own files, whatever the copy says.
var notMirror = cel.Not("'kubernetes.io/config.mirror' in " + cel.FieldOrEmpty(meta.Annotations))

func allBut(namespaces []string) yamlnode.Field {
	if len(namespaces) == 0 {
		return yamlnode.Field{}
	}
	return yamlnode.MapField("namespaceSelector", yamlnode.Field{Key: "matchExpressions", Value: yamlnode.List(yamlnode.Map(
		yamlnode.TextField("key", workload.NamespaceNameLabel),
		yamlnode.TextField("operator", "NotIn"),
		yamlnode.TextsField("values", namespaces...),
	))})
}
