package config_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
)

func parse(text string) *config.Config { return config.Parse(yaml.MustParse(text).YNode()) }

func parseSpec(spec string) *config.Config {
	return parse("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, spec: " + spec + "}")
}

// expectFaults compares faults, in order, with how each should begin.
func expectFaults(t *testing.T, got []*config.FieldError, want ...string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got the faults %q, want %q", got, want)
	}
	for i, fault := range got {
		if !strings.HasPrefix(fault.Error(), want[i]) {
			t.Errorf("got the fault %q, want %q", fault, want[i])
		}
	}
}

func TestValuesAreKeptAsTyped(t *testing.T) {
	for typed, want := range map[string]config.Value{
		`web`:        {Text: "web"},
		`1.10`:       {Text: "1.10", Number: true},
		`0123`:       {Text: "0123", Number: true},
		`81111e1`:    {Text: "81111e1", Number: true},
		`"1.10"`:     {Text: "1.10"},
		`!!str 1.10`: {Text: "1.10"},
		`True`:       {Text: "True"},
		`on`:         {Text: "on"},
		`2024-01-02`: {Text: "2024-01-02"},
		`""`:         {},
		`"null"`:     {Text: "null"},
		`null`:       {Null: true},
		`~`:          {Null: true},
	} {
		t.Run(typed, func(t *testing.T) {
			c := parseSpec("{rules: [{labels: {key: " + typed + "}}]}")
			expectFaults(t, c.Errors)
			if got := c.Spec.Rules[0].Labels["key"]; got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestAnchorsAndMergeKeysAreFollowed(t *testing.T) {
	c := parseSpec("{rules: [{labels: &base {a: &one x, b: x}}, {labels: {<<: *base, b: own, c: *one}}]}")
	expectFaults(t, c.Errors)
	want := map[string]config.Value{"a": {Text: "x"}, "b": {Text: "own"}, "c": {Text: "x"}}
	if diff := cmp.Diff(want, c.Spec.Rules[1].Labels); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
}

func TestDecodingFaults(t *testing.T) {
	for _, tc := range []struct {
		name, spec string
		want       []string
	}{
		{"null lists and maps are empty", "{rules: [{selectors: null, labels: null, remove: null}], checks: null}", nil},
		{"a field twice", "{mode: check, mode: inject}", []string{"spec.mode: is there twice"}},
		{"a key twice", "{rules: [{labels: {a: x, a: x}}]}", []string{"spec.rules[0].labels.a: is there twice"}},
		{"a map for a list", "{rules: {labels: {a: x}}}", []string{"spec.rules: must be a list"}},
		{"a list for a map", "{rules: [{labels: [a=x]}]}", []string{"spec.rules[0].labels: must be a map"}},
		{"a word for a list", "{rules: [{remove: {labels: team}}]}", []string{"spec.rules[0].remove.labels: must be a list"}},
		{"a list for a word", "{rules: [{selectors: [{kind: [Job]}]}]}", []string{"spec.rules[0].selectors[0].kind: must be a single value"}},
		{"a template left unquoted", "{rules: [{labels: {a: {{x}}}}]}", []string{"spec.rules[0].labels.a: must be a single value (quote it"}},
		{"a key that is no word", "{rules: [{labels: {[a]: x}}]}", []string{"spec.rules[0].labels: has a key that is a list"}},
		{"a word for a switch", "{verbose: loud}", []string{"spec.verbose: must be true or false"}},
		{"a null selector", "{rules: [{selectors: [null]}]}", []string{"spec.rules[0].selectors[0]: is empty"}},
		{"a null field of a selector", "{rules: [{selectors: [{name: null}]}]}", []string{"spec.rules[0].selectors[0].name: must be a single value"}},
		{"a null admission", "{admission: null}", []string{"spec.admission: must be a map, such as {}"}},
		{"a choice in the wrong case", "{admission: {version: V1}}", []string{"spec.admission.version: must be one of v1, v1beta1"}},
		{"a pod field in from", "{rules: [{propagate: [{from: {lifecycle: batch}}]}]}", []string{"spec.rules[0].propagate[0].from.lifecycle: unknown field"}},
		{"a result that is no check", "{checks: {summary: off}}", []string{"spec.checks.summary: unknown check"}},
		{"several, in order", "{rule: [], verbose: 2}", []string{`spec.rule: unknown field; did you mean "rules"?`, "spec.verbose: "}},
	} {
		t.Run(tc.name, func(t *testing.T) { expectFaults(t, parseSpec(tc.spec).Errors, tc.want...) })
	}
}
