package function_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlgen"
)

// fuzzedSecret is data that no finding may show, and that is nowhere in the seeds.
const fuzzedSecret = "correct-horse-battery"

// fuzzedResources have something for each part of a config to act on.
const fuzzedResources = `apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: a, istio-injection: enabled}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: api, namespace: shop, labels: {owner: b}, annotations: {azure.workload.identity/client-id: c}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {ENV: "1.10", LONG: "not a label: \u00e9\n"}
binaryData: {B: /w==}
---
apiVersion: v1
kind: Secret
metadata: {name: settings, namespace: shop}
stringData: {password: ` + fuzzedSecret + `}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop, labels: {example.com/owner: c}}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata:
      labels: {app: api, tier: back}
    spec:
      serviceAccountName: api
      volumes: [{name: v, secret: {secretName: settings}}]
      containers:
      - name: app
        image: example.com:5000/shop/api:1.2_3@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
        envFrom: [{configMapRef: {name: settings}}, {configMapRef: {name: gone, optional: true}}]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: chart, namespace: shop}
spec:
  postRenderers:
  - kustomize: {images: [{name: a, newTag: b}]}
---
apiVersion: example.com/v1
kind: Firewall
metadata: {name: wall, namespace: shop}
spec:
  podSelector: {matchLabels: {tier: back}}
  directions: [Inbound]
  inbound:
  - from: [{pods: {matchExpressions: [{key: a, operator: DoesNotExist}]}, namespaceNames: [shop]}, {anywhere: true}]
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

func fileOf(t *testing.T, text string) *manifest.File {
	t.Helper()
	file, fault := manifest.Read("input", strings.NewReader(text))
	if fault != nil {
		t.Fatal(fault)
	}
	return file
}

// runOn returns what the configs make of the text, or false if the run fails.
func runOn(t *testing.T, text string, configs ...*config.Config) (output string, templates int, ok bool) {
	t.Helper()
	file := fileOf(t, text)
	result := engine.Run(configs, manifest.Files{file})
	var out strings.Builder
	if err := (manifest.Files{file}).Write(&out, result.Patch); err != nil {
		t.Fatal(err)
	}
	if result.Failed() && out.String() != text {
		t.Fatalf("a run that failed changed the text to:\n%s", &out)
	}
	if strings.Count(out.String(), fuzzedSecret) != strings.Count(text, fuzzedSecret) {
		t.Fatalf("a Secret's data was copied:\n%s", &out)
	}
	for _, found := range result.Findings {
		if strings.Contains(found.Message, fuzzedSecret) {
			t.Fatalf("a finding shows a Secret's data: %s", found.Message)
		}
	}
	return out.String(), len(result.Outcomes), !result.Failed()
}

func findingsOn(t *testing.T, text string, configs ...*config.Config) []finding.Finding {
	t.Helper()
	return engine.Run(configs, manifest.Files{fileOf(t, text)}).Findings
}

// holdsPromises checks that whatever a config does, it does all of it at once, and for good. It returns the output, or
// nothing if the run fails.
func holdsPromises(t *testing.T, text string, c *config.Config) string {
	t.Helper()
	output, _, ok := runOn(t, text, c)
	if !ok {
		return ""
	}
	treesOf(t, output)
	if again, _, ok := runOn(t, output, c); !ok || again != output {
		t.Fatalf("a second run (ok: %t) made\n%s\nof\n%s", ok, again, output)
	}
	if c.Spec.Mode == config.Check {
		return output
	}
	checking := &config.Config{}
	checking.Spec.Mode = config.Check
	for _, found := range findingsOn(t, output, c, checking) {
		if found.Check == config.PendingChange {
			t.Fatalf("check says %q of\n%s", found.Message, output)
		}
	}
	return output
}

// parseDocument returns nil unless the text is one YAML document.
func parseDocument(text string) *manifest.Tree {
	file, fault := manifest.Read("fuzzed", strings.NewReader(text))
	if fault != nil {
		return nil
	}
	if document, fault := file.Document(); fault == nil {
		return document
	}
	return nil
}

func parseConfig(text string) *config.Config {
	if document := parseDocument(text); document != nil {
		return config.Parse(document.Root)
	}
	return nil
}

func withSpec(spec string) string {
	return "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: m}, spec: " + spec + "}"
}

// workingSpecs get as far as an edit, so that the fuzzer starts beyond the config's validation.
var workingSpecs = []string{
	`{rules: [{remove: {labels: ["t*"], annotations: ["*"]}, checks: {selector-lost: "off", unreachable: "off"}}]}`,
	`{admission: {}, rules: [{exclude: [{kind: HelmRelease}], labels: {a: b}, onConflict: keep}, {remove: {annotations: [a]}, annotations: {c: "d'"}}]}`,
	`{defaultNamespace: shop, rules: [{selectors: [{podLabelSelector: tier}], propagate: [{from: {kind: Namespace}, labels: [team]}]}]}`,
	`{verbose: true, rules: [{exclude: [{name: b.*|chart|a}], propagate: [{labels: ["ex*"]}], require: {labels: ["tier=front|back"]}}]}`,
	`{rules: [{selectors: [{name: api}], labels: {a: {field: metadata.name}, b: {image: tag, container: app}, c: {image: digest, fit: true}}}]}`,
	`{rules: [{selectors: [{name: api}], labels: {a: {field: data.LONG, from: {kind: ConfigMap, name: settings}, fit: true, default: b}}}]}`,
	`{rules: [{selectors: [{name: api}], annotations: {a: {field: "metadata.labels[owner]", from: {kind: ServiceAccount}}, b: {checksum: [ConfigMap, Secret]}}}]}`,
	`{rules: [{selectors: [{namespaceSelector: team=a, serviceAccountAnnotationSelector: azure.workload.identity/client-id}], exclude: [{name: chart}], labels: {a: b}}]}`,
	`{rules: [{selectors: [{path: in.*, kind: HelmRelease, component: batch}], labels: {a: "on"}, annotations: {b: "c\n d"}, remove: {labels: [e]}}]}`,
	`{rules: [{scope: cluster, selectors: [{namespace: sh.p, lifecycle: batch}], labels: {sidecar.istio.io/inject: "false"}, remove: {annotations: [a]}}]}`,
	`{rules: [{scope: cluster, onConflict: keep, exclude: [{podLabelSelector: "tier in (front)"}], labels: {a: {field: metadata.name, from: {kind: Namespace}}}}]}`,
	`{rules: [{selectors: [{kind: A}], labels: {k: x}}], workloads: [{group: example.com, kind: A, pods: [` +
		`{component: a, at: "spec.l[type=x].t"}, {component: b, at: spec.m.a.t, labels: labels, overrides: a}]}]}`,
	`{rules: [{selectors: [{name: api}], labels: {a: b}}], checks: {selector-lost: warning}, selectingKinds: [{group: example.com, kind: Firewall, selectors: [` +
		`{selector: podSelector}, {at: "spec.inbound[]", peers: "from[]", selector: pods, namespaces: namespaceNames, allNamespacesIf: anywhere}]}]}`,
}

func TestTheFuzzSeedsMakeEdits(t *testing.T) {
	for _, spec := range workingSpecs {
		c := parseConfig(withSpec(spec))
		if output := holdsPromises(t, fuzzedResources, c); output == "" || output == fuzzedResources {
			t.Errorf("%s makes no edit: %v", spec, findingsOn(t, fuzzedResources, c))
		}
	}
}

func FuzzConfig(f *testing.F) {
	frozen, err := filepath.Glob("../config/testdata/v1alpha1*.yaml")
	if err != nil || len(frozen) == 0 {
		f.Fatalf("found %d frozen configs: %v", len(frozen), err)
	}
	for _, path := range frozen {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("{apiVersion: v1, kind: ConfigMap, data: {label.a: b, annotation.c: 1.10, kind: Pod|A, onConflict: keep}}")
	for _, spec := range workingSpecs {
		f.Add(withSpec(spec))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c := parseConfig(text); c != nil && !strings.Contains(text, fuzzedSecret) {
			holdsPromises(t, fuzzedResources, c)
		}
	})
}

func FuzzPaths(f *testing.F) {
	f.Add("spec.l[type=x].t", "", "", "", "spec.s")
	f.Add("spec.m.*.t", "spec.m", "labels", "a.b", "")
	f.Add("spec.l[].t", "spec.l[]", "metadata.labels", "", "spec.l[].t.metadata.labels")
	f.Add(".", "spec.l[][]", "spec.n", "spec.s", "")
	f.Add("spec.l[type!=z|y*].t", "spec.s.k=v|w* or spec.l[type=x]", "metadata[labels]", "[a.b/c]", "")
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
		holdsPromises(t, fuzzedResources, c)

		// An anchor that is in use keeps the resource from being parsed in part.
		_, blurred, okBlurred := runOn(t, fuzzedResources, c)
		_, whole, okWhole := runOn(t, strings.NewReplacer("name: a\n", "name: &a a\n  generateName: *a\n").Replace(fuzzedResources), c)
		if !strings.Contains(at+when+labels+annotations+selector, "generateName") && (blurred != whole || okBlurred != okWhole) {
			t.Fatalf("parsed in part: %d templates, ok %t; parsed whole: %d, ok %t", blurred, okBlurred, whole, okWhole)
		}
	})
}

// FuzzValues varies the path of a computed value, its source and the image that it reads.
func FuzzValues(f *testing.F) {
	f.Add("metadata.labels[example.com/owner]", "Deployment", "web")
	f.Add("spec.template.spec.containers[name=app].image", "Deployment", "a.b:5000/c/d:-E_.")
	f.Add("data.LONG", "ConfigMap", "web@sha256:00")
	f.Add("[stringData].password", "Secret", "${IMAGE}:1")
	f.Add("*.*", "Sec.*", ":@/")
	f.Fuzz(func(t *testing.T, field, kind, image string) {
		if !utf8.ValidString(field+"."+kind+"."+image) || strings.Contains(field+kind+image, fuzzedSecret) {
			return
		}
		text := strings.Replace(fuzzedResources, "      containers:\n      - name: app\n", fmt.Sprintf("      containers:\n      - {name: first, image: %+q}\n      - name: app\n", image), 1)
		for _, value := range []string{
			fmt.Sprintf("{field: %+q, from: {kind: %+q}, fit: true}", field, kind),
			"{image: tag, fit: true}", "{image: name, fit: true}", "{image: digest, fit: true}",
		} {
			if c := parseConfig(withSpec("{rules: [{selectors: [{name: api}], labels: {a: " + value + "}}]}")); c != nil {
				holdsPromises(t, text, c)
			}
		}
	})
}

// FuzzPostRenderers varies a HelmRelease's post-renderers, and the text of a patch that may pass for podmeta's own.
func FuzzPostRenderers(f *testing.F) {
	const ours = "apiVersion: batch/v1\nkind: Job\nmetadata:\n  name: podmeta\nspec:\n  template:\n    metadata:\n      labels:\n        a: old\n        b: null\n"
	f.Add("  - kustomize:\n      patches:\n      - target: {group: batch, kind: Job}\n        patch: PATCH\n  - {} # Later.\n", ours)
	f.Add("    [{kustomize: {patches: [{patch: PATCH}], images: []}}]\n", "- {op: add, path: /metadata/name, value: podmeta}")
	f.Add("  - &a\n    kustomize: {patches: [{target: {group: batch, kind: Job}, patch: PATCH}]}\n  values: *a\n", ours)
	f.Add("  - kustomize: {patches: [{patch: PATCH}]}\n", "metadata: &m {name: podmeta}\nspec: {<<: *m}\n---\n")
	f.Add("  -\n! :", "")
	f.Add("", "")
	c := parseConfig(withSpec(`{rules: [{labels: {a: "1.10"}, annotations: {c: "d\n e: #"}, remove: {labels: [f]}}]}`))
	f.Fuzz(func(t *testing.T, renderers, patch string) {
		const head = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: chart}\nspec:\n  postRenderers:\n"
		text := head + strings.Replace(renderers, "PATCH", strconv.QuoteToASCII(patch), 1)
		// The manifest package has targets for text that is not one document, or that kubectl refuses.
		if _, err := yamlgen.Decode(text); err == nil && parseDocument(text) != nil {
			holdsPromises(t, text, c)
		}
	})
}
