package workload

import (
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Operators maps the API's names for a requirement's operator to apimachinery's.
var Operators = map[string]selection.Operator{
	"In":           selection.In,
	"NotIn":        selection.NotIn,
	"Exists":       selection.Exists,
	"DoesNotExist": selection.DoesNotExist,
}

// ReadSelector reads a label selector, or a plain map of labels. An absent or empty one has no requirements.
func ReadSelector(n *yaml.Node) labels.Requirements {
	var requirements labels.Requirements
	for key, value := range yamlnode.Entries(n) {
		switch key.Value {
		case "matchLabels":
			requirements = append(requirements, ReadSelector(value)...)
		case "matchExpressions":
			for _, expression := range yamlnode.Items(value) {
				operator := Operators[yamlnode.Text(expression, "operator")]
				// A requirement that fails validation, such as one with a placeholder, still matches as text.
				if r, _ := labels.NewRequirement(yamlnode.Text(expression, "key"), operator, yamlnode.Texts(expression, "values")); r != nil {
					requirements = append(requirements, *r)
				}
			}
		default:
			equal, _ := labels.SelectorFromValidatedSet(labels.Set{key.Value: yamlnode.Text(value)}).Requirements()
			requirements = append(requirements, equal...)
		}
	}
	return requirements
}

// NeedsValue reports whether a requirement holds only for a label that has one of its values.
func NeedsValue(r *labels.Requirement) bool {
	return r.Operator() == selection.Equals || r.Operator() == selection.DoubleEquals || r.Operator() == selection.In
}

// Matches reports whether labels meet all the requirements.
func Matches(requirements labels.Requirements, set meta.Entries) bool {
	for i := range requirements {
		if !requirements[i].Matches(set) {
			return false
		}
	}
	return true
}
