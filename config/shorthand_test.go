package config_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"podmeta.dev/podmeta/config"
)

func parseData(data string) *config.Config {
	return parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: input, uid: any}, data: " + data + "}")
}

func TestTheShorthandIsARule(t *testing.T) {
	const selector = "group: a, version: b, kind: c, name: d, namespace: e, labelSelector: f, annotationSelector: g, " +
		"podLabelSelector: h, podAnnotationSelector: i, serviceAccount: j, component: k, lifecycle: batch"
	for _, tc := range []struct{ name, data, rule string }{
		{"without a selector", "{label.team: web}", "{labels: {team: web}}"},
		{"dots in a key", "{annotation.label.example.com/a.b: 1.10}", "{annotations: {label.example.com/a.b: 1.10}}"},
		{"keys named as fields", "{label.kind: a, annotation.kind: b}", "{labels: {kind: a}, annotations: {kind: b}}"},
		{"onConflict", "{onConflict: fail}", "{onConflict: fail}"},
		{"every field of a selector", "{" + selector + "}", "{selectors: [{" + selector + "}]}"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := parseData(tc.data)
			expectFaults(t, c.Errors)
			if diff := cmp.Diff(parseSpec("{rules: ["+tc.rule+"]}").Spec, c.Spec, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("spec (-want +got):\n%s", diff)
			}
		})
	}
}

func TestShorthandFaults(t *testing.T) {
	for _, tc := range []struct {
		name, data string
		want       []string
	}{
		{"a field of the long form", "{mode: check}", []string{"data.mode: unknown key"}},
		{"an unknown choice", "{onConflict: skip}", []string{"data.onConflict: must be one of"}},
		{"an empty selector", `{kind: ""}`, []string{"data.kind: is empty"}},
		{"sorted, since hosts shuffle the keys", "{z: x, a: x}", []string{"data.a: ", "data.z: "}},
	} {
		t.Run(tc.name, func(t *testing.T) { expectFaults(t, parseData(tc.data).Errors, tc.want...) })
	}
}
