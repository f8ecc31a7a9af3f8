//go:build e2e

package cluster_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const widgetCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.GROUP}
spec:
  group: GROUP
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, properties: {spec: SCHEMA}}
`

func TestPrunedFieldIsWhatTheServerDropsOrRefuses(t *testing.T) {
	t.Parallel()
	const (
		stringMap = "{type: object, additionalProperties: {type: string}}"
		open      = "{type: object, x-kubernetes-preserve-unknown-fields: true}"
	)
	holding := func(field, schema string) string {
		return "{type: object, properties: {" + field + ": " + schema + "}}"
	}
	withLabels := func(schema string) string { return holding("pods", holding("labels", schema)) }
	cases := []struct {
		name, schema string
		kept         bool
	}{
		{"a map of strings", withLabels(stringMap), true},
		{"an open spec", open, true},
		{"an open map", withLabels(open), true},
		{"a map that lists the key", withLabels(holding("team", "{type: string}")), true},
		{"a required sibling with a default", holding("pods", "{type: object, required: [size], properties: {size: {type: integer, default: 1}, labels: "+stringMap+"}}"), true},
		{"no parent", holding("size", "{type: integer}"), false},
		{"no field", holding("pods", holding("annotations", stringMap)), false},
		{"an object without properties", withLabels("{type: object}"), false},
		{"a map that lists other keys", withLabels(holding("tier", "{type: string}")), false},
		{"a closed parent in an open spec", "{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {pods: {type: object}}}", false},
		{"a list", withLabels("{type: array, items: {type: string}}"), false},
		{"a map of numbers", withLabels("{type: object, additionalProperties: {type: integer}}"), false},
		{"a length limit", withLabels("{type: object, additionalProperties: {type: string, maxLength: 3}}"), false},
		{"a required sibling", holding("pods", "{type: object, required: [size], properties: {size: {type: integer}, labels: "+stringMap+"}}"), false},
	}
	namespace := server.newNamespace(t)
	groupOf := func(i int) string { return fmt.Sprintf("case%d.example.com", i) }
	// The server delays requests for a kind that is only seconds old, so all of them age together.
	crds := make([]string, len(cases))
	for i, c := range cases {
		crds[i] = strings.NewReplacer("GROUP", groupOf(i), "SCHEMA", c.schema).Replace(widgetCRD)
		server.store(t, apply, "", crds[i])
	}
	for i, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			group, crd := groupOf(i), crds[i]
			widget := "apiVersion: " + group + "/v1\nkind: Widget\nmetadata: {name: web}\nspec: {}\n"
			must(t, eventually(func() error {
				_, err := server.write(dryRun, namespace, widget)
				return err
			}))

			rules := config("rules: [{labels: {team: shop}}]", "workloads: [{group: "+group+", kind: Widget, pods: [{at: spec, labels: pods.labels}]}]")
			if r := inject(t, rules, crd, widget); !c.kept {
				r.wantError(t, "pruned-field")
			} else if r.failed {
				t.Errorf("podmeta failed:\n%s", r.stderr)
			}

			// Without the CRD in its input, podmeta writes the field in any case.
			answer, err := server.write(lenient, namespace, inject(t, rules, widget).output(t))
			if err != nil && !apierrors.IsInvalid(err) {
				t.Fatal(err)
			}
			if kept := maps.Equal(answer.metadataAt(t, "spec.pods").Labels, pairs{"team": "shop"}); kept != c.kept {
				t.Errorf("the server keeps the label: %t, want %t (error %v)", kept, c.kept, err)
			}
		})
	}
}
