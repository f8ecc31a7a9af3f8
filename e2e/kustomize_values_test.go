//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// spellings are values that kustomize rewrites, or that look like those that it does.
var spellings = []string{
	"1.10", "1.0", "0443", "0x1F", "1_000", "1e3", "1234e56", "81111e1", "+1", "12345678901234567890123", "3600", "True", "yes", "12:30",
	"2027-01-02", "2027-01-02 03:04:05", "2027-01-02T03:04:05+00:00", `"2027-01-02T00:00:00Z"`, `"1.10"`,
}

// typedConfig is a config that sets an annotation to each of the values, which it also returns as they must arrive.
func typedConfig(annotation string, values ...string) (config string, want map[string]string) {
	config = "apiVersion: podmeta.dev/v1alpha1\nkind: PodMetadata\nmetadata:\n  name: typed\n  annotations:\n    note: ours\n" + annotation +
		"spec:\n  rules:\n  - annotations:\n"
	want = map[string]string{}
	for i, value := range values {
		config += fmt.Sprintf("      v%d: %s\n", i, value)
		want[fmt.Sprint("v", i)] = strings.Trim(value, `"`)
	}
	return config, want
}

// folderWith is a copy of the example team-labels with more files, whose names may have slashes.
func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := example(t, "team-labels")
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		write(t, dir, name, text)
	}
	return dir
}

func wantPodAnnotations(t *testing.T, stream string, want map[string]string) {
	t.Helper()
	got, _, err := unstructured.NestedStringMap(parse(t, stream)["Deployment/shop/web"], "spec", "template", "metadata", "annotations")
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the pods' annotations (-want +got):\n%s", diff)
	}
}

func TestKustomizeValuesArriveAsTyped(t *testing.T) {
	installKustomizePlugin(t)
	for way, annotation := range map[string]string{"function": execFunction, "plugin": ""} {
		config, want := typedConfig(annotation, spellings...)
		inline, err := json.Marshal(config)
		must(t, err)
		other := strings.Replace(strings.Replace(config, "name: typed", "name: first", 1), "v0: 1.10", "v0: 1.100", 1)
		places := map[string]map[string]string{
			"a file":            {"kustomization.yaml": "transformers: [c.yaml]", "c.yaml": config},
			"inline":            {"kustomization.yaml": "transformers: [" + string(inline) + "]"},
			"a second document": {"kustomization.yaml": "transformers: [c.yaml]", "c.yaml": other + "---\n" + config},
			"with origins":      {"kustomization.yaml": "transformers: [c.yaml]\nbuildMetadata: [originAnnotations, transformerAnnotations]", "c.yaml": config},
			"a folder":          {"kustomization.yaml": "transformers: [fn]", "fn/kustomization.yaml": "resources: [c.yaml]", "fn/c.yaml": config},
			"a Component": {"kustomization.yaml": "components: [c]", "c/c.yaml": config,
				"c/kustomization.yaml": "kind: Component\ntransformers: [c.yaml]"},
		}
		for place, files := range places {
			t.Run(way+"/"+place, func(t *testing.T) {
				files["kustomization.yaml"] += "\nresources: [resources.yaml]\n"
				// From another folder, which must not matter.
				dir := folderWith(t, files)
				wantPodAnnotations(t, run(t, t.TempDir(), append(kustomizeBuild, dir)...), want)
			})
		}
	}
}

func TestKustomizeShorthandArrivesAsTyped(t *testing.T) {
	dir := folderWith(t, map[string]string{
		"podmeta.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n  annotations:\n" + execFunction + "data: {annotation.v: 0443}\n",
	})
	wantPodAnnotations(t, run(t, dir, kustomizeBuild...), map[string]string{"v": "0443"})
}

func TestKustomizeFindingsNameTheConfigsLine(t *testing.T) {
	config, _ := typedConfig(execFunction, "1.10")
	dir := folderWith(t, map[string]string{"podmeta.yaml": "# Ours.\n---\n" + config + "    lables: {}\n"})
	try(t, dir, "", kustomizeBuild...).want(t, 1, "lables", fmt.Sprintf("(podmeta.yaml:%d)", strings.Count(config, "\n")+3))
}

// kustomize then sends the config in place of the resources, and none of its usual marks.
func TestKustomizeWithoutResourcesShowsFindings(t *testing.T) {
	dir := folderWith(t, map[string]string{"kustomization.yaml": "transformers: [podmeta.yaml]\n"})
	try(t, dir, "", kustomizeBuild...).want(t, 0, "warning [no-match]", "(podmeta.yaml:")
}

// The file says 1.10 and the patch 1.1, which kustomize sends alike.
func TestKustomizePatchedConfigIsNotTakenFromItsFile(t *testing.T) {
	config, _ := typedConfig(execFunction, "1.10")
	dir := folderWith(t, map[string]string{
		"kustomization.yaml": "resources: [resources.yaml]\ntransformers: [fn]\n",
		"fn/c.yaml":          config,
		"fn/kustomization.yaml": "resources: [c.yaml]\npatches:\n- target: {kind: PodMetadata}\n" +
			"  patch: '- {op: replace, path: /spec/rules/0/annotations/v0, value: 1.1}'\n",
	})
	try(t, dir, "", kustomizeBuild...).want(t, 1, "error [unquoted-value]")
}

// With no resources, nothing in the input says that the host is kustomize.
func TestKustomizeGeneratesAClusterPolicyFromNothing(t *testing.T) {
	installKustomizePlugin(t)
	for way, annotation := range map[string]string{"function": execFunction, "plugin": ""} {
		for _, field := range []string{"transformers", "generators"} {
			t.Run(way+"/"+field, func(t *testing.T) {
				config, _ := typedConfig(annotation, "1.10")
				dir := folderWith(t, map[string]string{
					"kustomization.yaml": field + ": [podmeta.yaml]\n", "podmeta.yaml": config + "    scope: cluster\n  admission: {}\n",
				})
				wantResources(t, run(t, dir, kustomizeBuild...), parse(t, run(t, dir, "podmeta", "policy", "-c", "podmeta.yaml")))
			})
		}
	}
}
