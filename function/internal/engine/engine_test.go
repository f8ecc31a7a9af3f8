package engine_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
)

const shop = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    metadata:
      labels: {tier: front}
---
apiVersion: v1
kind: List
items:
- &service {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {tier: front}}}
- {apiVersion: v1, kind: Pod, metadata: {name: probe}, unused: *service}
`

func read(t *testing.T, text string) manifest.Files {
	t.Helper()
	file, err := manifest.Read("shop.yaml", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return manifest.Files{file}
}

// run returns the output, followed by the findings other than infos.
func run(t *testing.T, files manifest.Files, specs ...string) string {
	t.Helper()
	var configs []*config.Config
	for i, spec := range specs {
		name := []string{"organisation", "team"}[i]
		configs = append(configs, config.Parse(yaml.MustParse("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: "+name+"}, spec: "+spec+"}").YNode()))
	}
	result := engine.Run(configs, files)
	var out strings.Builder
	if err := files.Write(&out, result.Patch); err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
		if f.Severity != config.Info {
			out.WriteString(string(f.Severity) + " " + string(f.Check) + " " + f.Rule + "\n")
		}
	}
	return out.String()
}

func TestARunLeavesItsInputAsItWas(t *testing.T) {
	const spec = "{rules: [{labels: {tier: back}, checks: {selector-lost: warning}}]}"
	files := read(t, shop)
	first := run(t, files, spec)
	if !strings.Contains(first, "warning selector-lost") || strings.Count(first, "tier: back") != 2 {
		t.Fatalf("the first run gave:\n%s", first)
	}
	if diff := cmp.Diff(first, run(t, files, spec)); diff != "" {
		t.Errorf("a second run on the same files differs (-first +second):\n%s", diff)
	}
}

func TestSeveralConfigsAreOneRun(t *testing.T) {
	for _, tc := range []struct{ name, organisation, team, want string }{
		{"a later rule wins", "{rules: [{labels: {a: x}}]}", "{rules: [{labels: {a: z}}]}", "tier: front, a: z}"},
		{"a later config meets an earlier one's require", "{rules: [{require: {labels: [a]}}]}", "{rules: [{labels: {a: z}}]}", "tier: front, a: z}"},
		{"rules are told apart by their config", "{rules: [{name: r, require: {labels: [b]}}]}", "{rules: [{name: r, labels: {a: z}}]}", "error missing-key organisation/r"},
		{"settings hold for all rules", "{defaultNamespace: shop}", "{rules: [{labels: {a: {field: metadata.namespace}}}]}", "a: shop}"},
		{"no config turns check mode off", "{mode: check}", "{mode: inject, rules: [{labels: {a: z}}]}", "error pending-change team/rules[0]"},
	} {
		if got := run(t, read(t, shop), tc.organisation, tc.team); !strings.Contains(got, tc.want) {
			t.Errorf("%s: want %q in:\n%s", tc.name, tc.want, got)
		}
	}
}

// Selectors are filed under how a text must start, which must never hide one that matches.
func TestEverySelectorThatMatchesIsFound(t *testing.T) {
	const pod = "{apiVersion: v1, kind: Pod, metadata: {name: web-1, namespace: shop, labels: {tier: front}}, spec: {serviceAccountName: api}}"
	for selector, matches := range map[string]bool{
		"name: web-1": true, "name: web": false, "name: web-.*": true, "name: web.1": true, "name: db|web-1": true, "name: db|.*": true,
		`name: "(db|web)-1"`: true, `name: "(?i)WEB-1"`: true, `name: "webs?-1"`: true, `name: "^web-1$"`: true, `name: "[vw]eb-1"`: true,
		`name: 'db|web\-1'`: true, `name: "w*eb-1"`: true, `name: "|web-1"`: true, "name: web-10": false,
		"namespace: sh.*": true, "namespace: ops": false, "serviceAccount: api": true, "path: shop.yaml": true,
		"labelSelector: tier=front": true, `podLabelSelector: "tier in (back,front)"`: true, "podLabelSelector: tier=fro": false,
	} {
		got := run(t, read(t, pod), "{rules: [{selectors: [{"+selector+"}], annotations: {found: x}}]}")
		if strings.Contains(got, "found: x") != matches {
			t.Errorf("{%s} should match: %t, but the run gave:\n%s", selector, matches, got)
		}
	}
}
