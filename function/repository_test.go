package function_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/cli"
)

const (
	webInShop = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: {audit: "true"}
spec:
  template:
    metadata:
      labels:
        app: web
    spec:
      containers: [{name: web, image: "web:1"}]
`
	fromNamespace = "{propagate: [{from: {kind: Namespace}, labels: [env]}]}"
	listsPatch    = "resources: [../base]\npatches: [{path: patch.yaml}]\n"
	storeRelease  = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: store}\nspec:\n  interval: 1m\n"
)

func shopNamespace(env string) string {
	return "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop, labels: {env: " + env + "}}\n"
}

// webPatch is a patch of webInShop whose template holds the given line.
func webPatch(line string) string {
	return "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  template:\n    " + line + "\n"
}

// overlay is a repository in which prod applies a patch to webInShop.
func overlay(patch string) map[string]string {
	return map[string]string{
		"base/web.yaml": webInShop, "base/kustomization.yaml": "resources: [web.yaml]", "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": patch,
	}
}

// injectInto runs `inject --diff` on a folder of files. It returns each added line as "file: line", and what is on stderr.
func injectInto(t *testing.T, files map[string]string, rules string) (added []string, stderr string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files["podmeta.yaml"] = "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: test}, spec: {rules: [" + rules + "]}}"
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var diff, messages strings.Builder
	cli.Run([]string{"inject", "-c", "podmeta.yaml", "--diff", "."}, strings.NewReader(""), &diff, &messages)
	file := ""
	for line := range strings.Lines(diff.String()) {
		if name, ok := strings.CutPrefix(line, "+++ b/"); ok {
			file = strings.TrimSpace(name)
		} else if strings.HasPrefix(line, "+") {
			added = append(added, file+": "+strings.TrimSpace(line[1:]))
		}
	}
	return added, messages.String()
}

func TestARepositoryOfEnvironmentsAndPatches(t *testing.T) {
	for _, tc := range []struct {
		name, rules string
		files       map[string]string
		added       []string
		// says is a part of the one warning or error, if there is any.
		says string
	}{
		{
			name: "each environment sees its own Namespace, however deep", rules: fromNamespace,
			files: map[string]string{"dev/a/b/web.yaml": webInShop, "dev/x/y/z/ns.yaml": shopNamespace("dev"), "prod/web.yaml": webInShop, "prod/ns.yaml": shopNamespace("prod")},
			added: []string{"dev/a/b/web.yaml: env: dev", "prod/web.yaml: env: prod"},
		},
		{
			name: "the same file is nearer than the same folder", rules: fromNamespace,
			files: map[string]string{"dev.yaml": shopNamespace("dev") + "---\n" + webInShop, "prod.yaml": shopNamespace("prod") + "---\n" + webInShop},
			added: []string{"dev.yaml: env: dev", "prod.yaml: env: prod"},
		},
		{
			name: "a definition above the base hides those of the environments", rules: fromNamespace,
			files: map[string]string{"base/web.yaml": webInShop, "ns.yaml": shopNamespace("all"), "dev/ns.yaml": shopNamespace("dev")},
			added: []string{"base/web.yaml: env: all"},
		},
		{
			name: "a tie is no fault while the values agree", rules: fromNamespace,
			files: map[string]string{"base/web.yaml": webInShop, "eu/ns.yaml": shopNamespace("prod"), "us/ns.yaml": shopNamespace("prod, zone: us")},
			added: []string{"base/web.yaml: env: prod"},
		},
		{
			name: "a tie between values names the files, also for a computed one", rules: "{labels: {env: {field: metadata.labels.env, from: {kind: Namespace}, default: x}}}",
			files: map[string]string{"base/web.yaml": webInShop, "dev/ns.yaml": shopNamespace("dev"), "prod/eu/ns.yaml": shopNamespace("prod")},
			says:  "different values in dev/ns.yaml, prod/eu/ns.yaml",
		},
		{
			name: "a selector on the Namespace goes by the nearest too", rules: "{selectors: [{namespaceSelector: env=prod}], labels: {a: b}}",
			files: map[string]string{"dev/web.yaml": webInShop, "dev/ns.yaml": shopNamespace("dev"), "prod/web.yaml": webInShop, "prod/ns.yaml": shopNamespace("prod")},
			added: []string{"prod/web.yaml: a: b"},
		},
		{
			name: "a path selects folders", rules: "{selectors: [{path: dev/.*}], labels: {a: b}}",
			files: map[string]string{"dev/web.yaml": webInShop, "devil/web.yaml": webInShop},
			added: []string{"dev/web.yaml: a: b"},
		},
		{
			name: "a patch gains no key and meets no require", rules: "{labels: {team: unowned}, onConflict: keep, require: {labels: [app]}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch("metadata: {labels: {tier: a}}")},
			added: []string{"base/web.yaml: team: unowned"},
		},
		{
			name: "a patch is selected as the workload that it applies to", rules: "{selectors: [{labelSelector: audit, namespace: shop}], labels: {tier: b}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch("metadata: {labels: {tier: a}}")},
			added: []string{"base/web.yaml: tier: b", "prod/patch.yaml: metadata: {labels: {tier: b}}"},
		},
		{
			name: "a patch takes its own environment's values, and its own image", rules: fromNamespace + ", {labels: {version: {image: tag}}}",
			files: map[string]string{
				"base/web.yaml": webInShop, "base/ns.yaml": shopNamespace("base"), "prod/ns.yaml": shopNamespace("prod"), "prod/kustomization.yaml": listsPatch,
				"prod/patch.yaml": webPatch("metadata: {labels: {env: a, version: a}}\n    spec: {containers: [{name: web, image: \"web:2\"}]}"),
			},
			added: []string{"base/web.yaml: env: base", `base/web.yaml: version: "1"`, `prod/patch.yaml: metadata: {labels: {env: prod, version: "2"}}`},
		},
		{
			name: "a patch that changes the image but lacks the key is reported", rules: "{labels: {version: {image: tag}, name: {image: name}}}",
			files: map[string]string{
				"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch(`spec: {containers: [{name: web, image: "web:2"}]}`),
			},
			added: []string{"base/web.yaml: name: web", `base/web.yaml: version: "1"`},
			says:  "through prod/patch.yaml; add that key",
		},
		{
			name: "a patch's image that has no tag does not take that of its workload", rules: "{labels: {version: {image: tag, default: none}}}",
			files: overlay(webPatch("metadata: {labels: {version: a}}\n    spec: {containers: [{name: web, image: \"other@sha256:abcd\"}]}")),
			added: []string{`base/web.yaml: version: "1"`, "prod/patch.yaml: metadata: {labels: {version: none}}"},
		},
		{
			name: "a patch that takes the tag away but lacks the key is reported", rules: "{labels: {version: {image: tag}}}",
			files: overlay(webPatch(`spec: {containers: [{name: web, image: "web@sha256:abcd"}]}`)),
			added: []string{`base/web.yaml: version: "1"`},
			says:  "through prod/patch.yaml; add that key",
		},
		{
			name: "an image that is given twice is not an absent one", rules: "{labels: {version: {image: tag, default: none}}}",
			files: map[string]string{"web.yaml": strings.Replace(webInShop, `image: "web:1"`, `image: "web:1", image: "web:2"`, 1)},
			says:  `has the key "image" twice`,
		},
		{
			name: "a patch's null stays for a removal, and gives way to a value", rules: "{remove: {labels: [a]}, labels: {b: x}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch("metadata: {labels: {a: null, b: null}}")},
			added: []string{"base/web.yaml: b: x", "prod/patch.yaml: metadata: {labels: {a: null, b: x}}"},
		},
		{
			name: "a patch's value must have the required form", rules: "{require: {labels: [app=web]}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch("metadata: {labels: {app: other}}")},
			says:  `is "other"`,
		},
		{
			name: "a patch that replaces the labels would lose the key, so it gains it", rules: "{labels: {a: b}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": webPatch("metadata: {labels: {$patch: replace, app: web}}")},
			added: []string{"base/web.yaml: a: b", "prod/patch.yaml: metadata: {labels: {$patch: replace, app: web, a: b}}"},
		},
		{
			name: "a patch of a release's values gains no post-renderer", rules: "{labels: {a: b}}",
			files: map[string]string{"base/web.yaml": webInShop, "prod/kustomization.yaml": listsPatch, "prod/patch.yaml": storeRelease},
			added: []string{"base/web.yaml: a: b"},
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			added, stderr := injectInto(t, tc.files, tc.rules)
			if diff := cmp.Diff(tc.added, added); diff != "" {
				t.Errorf("added lines (-want +got):\n%s", diff)
			}
			if findings := strings.Count(stderr, " ["); !strings.Contains(stderr, tc.says) || findings != min(len(tc.says), 1) {
				t.Errorf("want %q and no other finding in:\n%s", tc.says, stderr)
			}
		})
	}
}

func TestPodmetasPostRendererEndsUpLast(t *testing.T) {
	inject := func(release string) string {
		var out, stderr strings.Builder
		if cli.Run([]string{"inject", "--label", "a=b"}, strings.NewReader(release), &out, &stderr) != 0 {
			t.Fatal(&stderr)
		}
		return out.String()
	}
	const theirs = "  - kustomize: {images: [{name: web, newTag: \"2\"}]} # the user's\n"
	want := inject(storeRelease + "  postRenderers:\n" + theirs)
	if diff := cmp.Diff(want, inject(inject(storeRelease)+theirs)); diff != "" || !strings.Contains(want, theirs+"  - kustomize:") {
		t.Errorf("(-want +got):\n%s\nin:\n%s", diff, want)
	}
}

func TestAPathSelectorNeedsPaths(t *testing.T) {
	var stderr strings.Builder
	code := cli.Run([]string{"inject", "--path", "apps/.*", "--label", "a=b"}, strings.NewReader(webInShop), &stderr, &stderr)
	if code != 1 || !strings.Contains(stderr.String(), "[invalid-config]") || !strings.Contains(stderr.String(), "needs the paths of files") {
		t.Errorf("exit code %d, with:\n%s", code, &stderr)
	}
}

// What is known of a long tie is kept, and must not be mistaken for the answer to another question.
func TestManyTiedOverlaysAreJudgedForEachValue(t *testing.T) {
	const uses = `image: "web:1", envFrom: [{configMapRef: {name: settings}}]`
	for rules, want := range map[string]string{
		fromNamespace: "env: prod",
		"{propagate: [{from: {kind: Namespace}, labels: [env]}, {from: {kind: Namespace}, labels: [zone]}]}": "different values",
		"{annotations: {sum: {checksum: [ConfigMap]}}}":                                                      "different values",
		"{selectors: [{namespaceSelector: env=prod}], labels: {a: b}}":                                       "a: b",
		"{selectors: [{namespaceSelector: zone=eu}], labels: {a: b}}":                                        "cannot tell",
	} {
		files := map[string]string{"base/web.yaml": strings.Replace(webInShop, `image: "web:1"`, uses, 1)}
		for i, zone := range append(slices.Repeat([]string{"eu"}, 11), "us") {
			files[fmt.Sprintf("e%02d/all.yaml", i)] = shopNamespace("prod, zone: "+zone) +
				"---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: shop}\ndata: {zone: " + zone + "}\n"
		}
		if added, stderr := injectInto(t, files, rules); !strings.Contains(fmt.Sprint(added, stderr), want) {
			t.Errorf("%s: want %q, got %q and %s", rules, want, added, stderr)
		}
	}
}
