package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const rollout = `apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web}]}}}
`

// rolloutCRD takes the schema of the pods' metadata.
func rolloutCRD(metadata string) string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rollouts.argoproj.io}
spec:
  group: argoproj.io
  names: {kind: Rollout}
  versions:
  - name: v1alpha1
    schema: {openAPIV3Schema: {properties: {spec: {properties: {template: {properties: {metadata: %s}}}}}}}
`, metadata)
}

func TestAWorkloadMeetsTheNearestCRDsInAnyOrder(t *testing.T) {
	enter(t, map[string]string{
		"old/crd.yaml": rolloutCRD("{properties: {name: {}}}"), "old/web.yaml": rollout,
		"new/crd.yaml": rolloutCRD("{properties: {labels: {additionalProperties: true}}}"), "new/web.yaml": rollout,
		"base/web.yaml": rollout,
	})
	for web, want := range map[string]string{"new/web.yaml": "", "old/web.yaml": "CRD in old/crd.yaml has no field", "base/web.yaml": "CRD in old/crd.yaml has no field"} {
		for _, crds := range [][]string{{"old/crd.yaml", "new/crd.yaml"}, {"new/crd.yaml", "old/crd.yaml"}} {
			output, failed := run(slices.Concat([]string{"inject", "--label", "a=b", "--diff", web}, crds)...)
			if failed != (want != "") || !strings.Contains(output, want) {
				t.Errorf("%s with %v: want the failure %q, got:\n%s", web, crds, want, output)
			}
		}
	}
}

func TestASchemaWithAReferenceIsNamed(t *testing.T) {
	for _, metadata := range []string{
		`{$ref: "#/x"}`,
		`{properties: {labels: {$ref: "#/x"}}}`,
		`{properties: {labels: {additionalProperties: {$ref: "#/x"}}}}`,
		`{properties: {labels: {additionalProperties: true, allOf: [{not: {$ref: "#/x"}}]}}}`,
	} {
		enter(t, map[string]string{"crd.yaml": rolloutCRD(metadata), "web.yaml": rollout})
		if output, failed := run("inject", "--label", "a=b", "--diff", "."); !failed || !strings.Contains(output, "has a $ref in its schema for spec.template.metadata") {
			t.Errorf("%s: got:\n%s", metadata, output)
		}
	}
}
