package function_test

import (
	"os"
	"strings"
	"testing"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// fuzzedResources have something for each part of a config to act on.
const fuzzedResources = `apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: a, istio-injection: enabled}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec: {selector: {tier: front}}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: &labels
    tier: front
  annotations: *labels
---
apiVersion: terraform.core.oam.dev/v1beta2
kind: Configuration
metadata: {name: bucket, namespace: shop}
spec: {hcl: ""}
---
apiVersion: example.com/v1
kind: A
metadata:
  name: a
  namespace: shop
spec:
  s:
    k: v
  n:
  l:
  - type: x
    t:
      metadata:
        labels:
          k: v
      spec:
        containers:
        - name: c
  - type: z
    t: 3
  - - t: {}
  m:
    a:
      t:
        labels:
          k: w
    b: []
`

// runOn returns what a config makes of the text, or false if the run fails.
func runOn(t *testing.T, c *config.Config, text string) (output string, templates int, ok bool) {
	t.Helper()
	file, fault := manifest.Read("input", strings.NewReader(text))
	if fault != nil {
		t.Fatal(fault)
	}
	result := engine.Run([]*config.Config{c}, manifest.Files{file})
	var out strings.Builder
	if err := (manifest.Files{file}).Write(&out, result.Patch); err != nil {
		t.Fatal(err)
	}
	if result.Failed() && out.String() != text {
		t.Fatalf("a run that failed changed the text to:\n%s", &out)
	}
	return out.String(), len(result.Outcomes), !result.Failed()
}

// holdsPromises checks that whatever a config does, it does all of it at once, and for good.
func holdsPromises(t *testing.T, c *config.Config) {
	t.Helper()
	output, _, ok := runOn(t, c, fuzzedResources)
	if !ok {
		return
	}
	treesOf(t, output)
	if again, _, ok := runOn(t, c, output); !ok || again != output {
		t.Fatalf("a second run (ok: %t) made\n%s\nof\n%s", ok, again, output)
	}
}

func FuzzConfig(f *testing.F) {
	frozen, err := os.ReadFile("../config/testdata/v1alpha1.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(frozen))
	f.Add("{apiVersion: v1, kind: ConfigMap, data: {label.a: b, annotation.c: 1.10, kind: Pod|A, onConflict: keep}}")
	for _, spec := range []string{
		`{rules: [{remove: {labels: ["t*"], annotations: ["*"]}, checks: {selector-lost: "off"}}]}`,
		`{admission: {}, rules: [{labels: {a: b}, onConflict: keep}, {remove: {annotations: ["a*"]}, annotations: {c: "d'"}}]}`,
		`{defaultNamespace: shop, rules: [{selectors: [{podLabelSelector: tier}], propagate: [{from: {kind: Namespace}, labels: [team]}]}]}`,
		`{verbose: true, rules: [{exclude: [{name: b.*}], propagate: [{annotations: ["*"]}], require: {labels: [tier]}}]}`,
	} {
		f.Add("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: m}, spec: " + spec + "}")
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, fault := manifest.Read("config", strings.NewReader(text))
		if fault != nil {
			return
		}
		if document, fault := file.Document(); document != nil && fault == nil {
			holdsPromises(t, config.Parse(document.Root))
		}
	})
}

func FuzzPaths(f *testing.F) {
	f.Add("spec.l[type=x].t", "", "", "", "spec.s")
	f.Add("spec.m.*.t", "spec.m", "labels", "a.b", "")
	f.Add("spec.l[].t", "spec.l[]", "metadata.labels", "", "spec.l[].t.metadata.labels")
	f.Add(".", "spec.l[][]", "spec.n", "spec.s", "")
	f.Fuzz(func(t *testing.T, at, when, labels, annotations, selector string) {
		c := &config.Config{}
		c.Spec.Rules = []config.Rule{{
			Selectors: []config.Selector{{Target: config.Target{Kind: "A"}}},
			Labels:    map[string]config.Value{"a": {Text: "b"}},
			Remove:    config.Keys{Annotations: []string{"k"}},
		}}
		c.Spec.Workloads = []config.Workload{{Group: "example.com", Kind: "A", Pods: []config.Component{
			{At: at, When: when, Labels: labels, Annotations: annotations, Selector: selector},
		}}}
		holdsPromises(t, c)

		// An anchor that is in use keeps the resource from being parsed in part.
		_, blurred, okBlurred := runOn(t, c, fuzzedResources)
		_, whole, okWhole := runOn(t, c, strings.NewReplacer("name: a\n", "name: &a a\n  generateName: *a\n").Replace(fuzzedResources))
		if !strings.Contains(at+when+labels+annotations+selector, "generateName") && (blurred != whole || okBlurred != okWhole) {
			t.Fatalf("parsed in part: %d templates, ok %t; parsed whole: %d, ok %t", blurred, okBlurred, whole, okWhole)
		}
	})
}
