package podselector_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"podmeta.dev/podmeta/function/cli"
)

func deployment(labels string) string {
	return "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  selector: {}\n  template:\n    metadata: {labels: {" + labels + "}}\n"
}

func service(name, selector string) string {
	return "apiVersion: v1\nkind: Service\nmetadata: {name: " + name + "}\nspec:\n  selector: {" + selector + "}\n"
}

const (
	baseKustomization    = "resources: [web.yaml, service.yaml]\n"
	overlayKustomization = "resources: [../base]\npatches: [{path: patch.yaml}]\n"
)

var findingLine = regexp.MustCompile(`(?m)^(?:error|warning) \[(selector-\w+|dangling-selector|key-in-use|invalid-input)\] (.*) \((\S+):\d+\)$`)

// findingsIn runs podmeta on a folder, and returns its findings about selectors as `file check message`, in order.
func findingsIn(t *testing.T, files map[string]string, args ...string) []string {
	t.Helper()
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", folder); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr bytes.Buffer
	cli.Run(append(args, "--verbose", "."), strings.NewReader(""), &stdout, &stderr)
	if !strings.Contains(stdout.String()+stderr.String(), "[summary]") {
		t.Fatalf("the rules did not run:\n%s%s", &stdout, &stderr)
	}
	var findings []string
	for _, line := range findingLine.FindAllStringSubmatch(stdout.String()+stderr.String(), -1) {
		findings = append(findings, line[3]+" "+line[1]+" "+line[2])
	}
	slices.Sort(findings)
	return findings
}

func TestSourceFolders(t *testing.T) {
	toBack := []string{"inject", "--diff", "--label", "tier=back"}
	web := deployment("app: web, tier: front")
	for name, c := range map[string]struct {
		files map[string]string
		args  []string
		// want holds a regular expression for each finding.
		want []string
	}{
		"a workload sees the nearest Service": {
			map[string]string{"dev/service.yaml": service("web", "tier: front"), "prod/service.yaml": service("web", "app: web"), "prod/web.yaml": web},
			toBack, nil,
		},
		"tied Services all count": {
			map[string]string{"dev/service.yaml": service("web", "tier: front"), "prod/service.yaml": service("web", "app: web"), "base/web.yaml": web},
			toBack, []string{"base/web.yaml selector-lost .* so Service web would"},
		},
		"a Service sees the nearest workload": {
			map[string]string{"dev/service.yaml": service("debug", "tier: front"), "dev/web.yaml": web, "prod/web.yaml": web},
			toBack, []string{"dev/web.yaml selector-lost"},
		},
		"another environment's pods do not mend a Service": {
			map[string]string{
				"dev/service.yaml": service("web", "tier: front"), "dev/web.yaml": web,
				"prod/service.yaml": service("web", "tier: front"), "prod/web.yaml": deployment("tier: edge"),
			},
			[]string{"check"}, []string{"prod/service.yaml dangling-selector .*tier=edge"},
		},
		"a patch adds to a selector": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web, "base/service.yaml": service("web", "app: web"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": service("web", "tier: front"),
			},
			toBack, []string{"base/web.yaml selector-lost .* so Service web would"},
		},
		"a patch need not spell the key that changes": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web, "base/service.yaml": service("web", "app: changeme, tier: front"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": service("web", "app: web"),
			},
			toBack, []string{"base/web.yaml selector-lost .* so Service web would"},
		},
		"a patch is not the whole selector": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web, "base/service.yaml": service("db", "app: db"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": service("db", "tier: front"),
			},
			toBack, nil,
		},
		"a patch takes a label out of a selector, or replaces the selector": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web,
				"base/service.yaml":       service("a", "app: db") + "---\n" + service("b", "app: db"),
				"prod/kustomization.yaml": overlayKustomization,
				"prod/patch.yaml":         service("a", "app: null, tier: front") + "---\n" + service("b", "$patch: replace, tier: front"),
			},
			toBack, []string{"base/web.yaml selector-lost .* so Service a, Service b would"},
		},
		"a patch is not the whole pod": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": deployment("app: web"), "base/service.yaml": service("web", "app: web, tier: front"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": deployment("tier: front"),
			},
			toBack, []string{"prod/patch.yaml selector-lost .* so Service web would"},
		},
		"a pod may read a key that only a patch gives it": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/service.yaml": service("web", "app: web"),
				"base/web.yaml":           deployment("app: web") + "    spec: {topologySpreadConstraints: [{matchLabelKeys: [tier]}]}\n",
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": deployment("tier: front"),
				"podmeta.yaml": "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: a}, spec: {rules: [{remove: {labels: [tier]}}]}}",
			},
			[]string{"inject", "--diff", "-c", "podmeta.yaml"}, []string{"prod/patch.yaml key-in-use .*matchLabelKeys"},
		},
		"a patch may complete a selector, or the pods": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web,
				"base/service.yaml":       service("web", "app: changeme") + "---\n" + service("edge", "app: web, tier: frontend"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": service("web", "app: web") + "---\n" + deployment("tier: frontend"),
			},
			[]string{"check"}, nil,
		},
		"a kustomization may give both the label that they differ in": {
			map[string]string{
				"kustomization.yaml": baseKustomization + "commonLabels: {app: shop}\nlabels: [{pairs: {tier: edge}}]\n",
				"web.yaml":           web, "service.yaml": service("web", "app: changeme") + "---\n" + service("edge", "tier: Front"),
			},
			[]string{"check"}, []string{"service.yaml dangling-selector Service edge"},
		},
		"a fault is reported where it is written, once": {
			map[string]string{
				"base/kustomization.yaml": baseKustomization, "base/web.yaml": web,
				"base/service.yaml":       service("a", "tier: Front") + "---\n" + service("b", "app: web"),
				"prod/kustomization.yaml": overlayKustomization, "prod/patch.yaml": service("a", "") + "---\n" + service("b", "tier: frontend"),
			},
			[]string{"check"}, []string{"base/service.yaml dangling-selector Service a", "prod/patch.yaml dangling-selector Service b"},
		},
		"a key with two values is not guessed at, on the way to a selector or in it": {
			map[string]string{
				"web.yaml": web, "a.yaml": service("a", "tier: front, tier: edge"), "b.yaml": service("b", "app: web") + "  selector: {tier: edge}\n",
				"c.yaml": service("c", "app: web") + "spec: {selector: {tier: edge}}\n",
			},
			toBack, []string{`a.yaml invalid-input .*"tier" twice`, `b.yaml invalid-input .*"selector" twice`, `c.yaml invalid-input .*"spec" twice`},
		},
		"a key that is repeated with one value counts": {
			map[string]string{"web.yaml": web, "a.yaml": service("a", "tier: front, tier: front") + "  selector: {tier: front, tier: front}\n"},
			toBack, []string{"web.yaml selector-lost"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := findingsIn(t, c.files, c.args...)
			if !slices.EqualFunc(got, c.want, func(got, want string) bool { return regexp.MustCompile("^" + want).MatchString(got) }) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(c.want, "\n"))
			}
		})
	}
}

func TestEachOfManyEnvironmentsHasItsOwnServicesAndTheSharedOnes(t *testing.T) {
	const environments = 20
	files := map[string]string{"base/service.yaml": service("shared", "tier: front")}
	for i := range environments {
		files[fmt.Sprintf("envs/%02d/all.yaml", i)] = deployment("tier: front") + "---\n" + service(fmt.Sprintf("own-%02d", i), "tier: front")
	}
	got := findingsIn(t, files, "inject", "--diff", "--label", "tier=back")
	if len(got) != environments {
		t.Fatalf("got %d findings, want %d", len(got), environments)
	}
	for i, finding := range got {
		if want := fmt.Sprintf("so Service own-%02d, Service shared would", i); !strings.Contains(finding, want) {
			t.Errorf("got %q, want %q", finding, want)
		}
	}
}
