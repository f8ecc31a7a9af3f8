package cel

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Policy is a MutatingAdmissionPolicy for pods.
type Policy struct {
	// Selectors are its namespaceSelector and objectSelector.
	Selectors             []yamlnode.Field
	Operations            []string
	Conditions, Variables []Named
	// Mutations are expressions that give a list of JSON patches. An apply configuration would be shorter, but it cannot
	// remove a key, and it fails on a pod that repeats an environment variable or a port.
	Mutations []string
}

// Named is a match condition or a variable.
type Named struct{ Name, Expression string }

// Spec writes the policy's spec.
func (p Policy) Spec() *yaml.Node {
	mutations := yamlnode.List()
	for _, expression := range p.Mutations {
		mutations.Content = append(mutations.Content, yamlnode.Map(
			yamlnode.TextField("patchType", "JSONPatch"),
			yamlnode.MapField("jsonPatch", yamlnode.TextField("expression", expression)),
		))
	}
	pods := yamlnode.Field{Key: "resourceRules", Value: yamlnode.List(yamlnode.Map(
		yamlnode.TextsField("apiGroups", ""),
		yamlnode.TextsField("apiVersions", "v1"),
		yamlnode.TextsField("operations", p.Operations...),
		yamlnode.TextsField("resources", "pods"),
	))}
	return yamlnode.Map(
		// A fault in the policy must not keep any pod from starting.
		yamlnode.TextField("failurePolicy", "Ignore"),
		yamlnode.TextField("reinvocationPolicy", "Never"),
		yamlnode.MapField("matchConstraints", append(slices.Clip(p.Selectors), pods)...),
		namedList("matchConditions", p.Conditions),
		namedList("variables", p.Variables),
		yamlnode.Field{Key: "mutations", Value: mutations},
	)
}

func namedList(key string, all []Named) yamlnode.Field {
	if len(all) == 0 {
		return yamlnode.Field{}
	}
	list := yamlnode.List()
	for _, n := range all {
		list.Content = append(list.Content, yamlnode.Map(yamlnode.TextField("name", n.Name), yamlnode.TextField("expression", n.Expression)))
	}
	return yamlnode.Field{Key: key, Value: list}
}
