package admission_test

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function"
)

// configuration is a Terraform Configuration, whose Jobs' pods have no field at all.
func configuration(namespace, name string) *yaml.RNode {
	return yaml.MustParse(fmt.Sprintf(
		"{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {namespace: %s, name: %s}, spec: {}}", namespace, name))
}

var configMap = yaml.MustParse("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}")

// setup is a config with admission turned on.
type setup struct {
	name, rules string
	annotations map[string]string
	// more is further fields of the spec.
	more string
}

// try runs the config on copies of the items.
func (s setup) try(t *testing.T, items ...*yaml.RNode) (*framework.ResourceList, error) {
	t.Helper()
	list := &framework.ResourceList{FunctionConfig: annotated(t, s.annotations, yaml.MustParse(fmt.Sprintf(
		"{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: %q}, spec: {admission: {}, rules: [%s], %s}}", s.name, s.rules, s.more)))}
	for _, item := range items {
		list.Items = append(list.Items, item.Copy())
	}
	return list, function.Processor{}.Process(list)
}

// policies returns the policies and bindings that there are after a run.
func (s setup) policies(t *testing.T, items ...*yaml.RNode) []*yaml.RNode {
	t.Helper()
	list, err := s.try(t, items...)
	if err != nil {
		t.Fatal(err)
	}
	var policies []*yaml.RNode
	for _, item := range list.Items {
		if strings.HasPrefix(item.GetKind(), "MutatingAdmissionPolicy") {
			policies = append(policies, item)
		}
	}
	return policies
}

// pair returns the one policy, and its binding, that there are after a run.
func (s setup) pair(t *testing.T, items ...*yaml.RNode) (policy, binding *yaml.RNode) {
	t.Helper()
	policies := s.policies(t, items...)
	if len(policies) != 2 {
		t.Fatalf("got %d policies and bindings, want one of each", len(policies))
	}
	return policies[0], policies[1]
}

// annotated is a copy of a resource with more annotations.
func annotated(t *testing.T, annotations map[string]string, resource *yaml.RNode) *yaml.RNode {
	t.Helper()
	resource = resource.Copy()
	for key, value := range annotations {
		if err := resource.PipeE(yaml.SetAnnotation(key, value)); err != nil {
			t.Fatal(err)
		}
	}
	return resource
}
