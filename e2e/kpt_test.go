//go:build e2e

package e2e

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var kptRender = []string{"kpt", "fn", "render", "--allow-exec"}

// manifestsOf joins the files of an example's package that are meant for the cluster.
func manifestsOf(t *testing.T, dir string) string {
	t.Helper()
	return strings.Join(append(slices.Collect(maps.Values(policyFiles(t, dir))), read(t, dir, "resources.yaml")), "---\n")
}

// policyFiles are the generated files at the top of a package.
func policyFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := yamlFiles(t, dir)
	maps.DeleteFunc(files, func(path, _ string) bool { return !strings.HasPrefix(path, "podmeta-") })
	return files
}

// wantRendered runs a kpt command twice. The first run must give the wanted manifests, and the second change no file.
func wantRendered(t *testing.T, dir string, want resources, command ...string) {
	t.Helper()
	run(t, dir, command...)
	wantResources(t, manifestsOf(t, dir), want)
	first := yamlFiles(t, dir)
	run(t, dir, command...)
	wantFiles(t, dir, first)
}

func TestKptRendersEachPackage(t *testing.T) {
	forEachExample(t, "Kptfile", func(t *testing.T, dir string) {
		wantRendered(t, dir, expected(t, dir), kptRender...)
	})
}

func TestKptEvaluatesEachPackage(t *testing.T) {
	forEachExample(t, "Kptfile", func(t *testing.T, dir string) {
		wantRendered(t, dir, expected(t, dir), "kpt", "fn", "eval", "--exec", "podmeta", "--fn-config", "podmeta.yaml")
	})
}

func TestKptEvaluatesTheShorthand(t *testing.T) {
	dir := example(t, "istio-jobs")
	wantRendered(t, dir, expected(t, dir),
		"kpt", "fn", "eval", "--exec", "podmeta", "--", "lifecycle=batch", "label.sidecar.istio.io/inject=false")
}

func TestKptLeavesAFailingPackageAlone(t *testing.T) {
	tests := []struct{ name, from, to, word string }{
		{"a misspelt field", "labels:", "lables:", "lables"},
		// The first rule is sound, and must not be applied either.
		{"a changed selector label", "team: payments", "app: other", "Deployment/shop/checkout"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			dir := example(t, "team-labels")
			edit(t, dir, "podmeta.yaml", test.from, test.to)
			before := yamlFiles(t, dir)
			try(t, dir, "", kptRender...).want(t, 1, "[error]", test.word)
			wantFiles(t, dir, before)
		})
	}
}

func TestKptKeepsAPolicyCurrent(t *testing.T) {
	dir := example(t, "terraform-jobs")
	before := yamlFiles(t, dir)
	run(t, dir, kptRender...)
	names := slices.Collect(maps.Keys(policyFiles(t, dir)))
	if len(names) != 1 {
		t.Fatalf("generated files: %q, want one for the policy and its binding", names)
	}
	generated := read(t, dir, names[0])

	edit(t, dir, "podmeta.yaml", `inject: "false"`, `inject: "false"`+"\n      tier: infra")
	run(t, dir, kptRender...)
	if got := read(t, dir, names[0]); got == generated {
		t.Errorf("the rule changed, and the policy did not:\n%s", got)
	}
	fresh := run(t, dir, "podmeta", "inject", "-c", "podmeta.yaml", "resources.yaml")
	wantResources(t, manifestsOf(t, dir), parse(t, fresh))

	edit(t, dir, "podmeta.yaml", "kind: Configuration", "kind: Provider")
	before["podmeta.yaml"] = read(t, dir, "podmeta.yaml")
	run(t, dir, kptRender...)
	wantFiles(t, dir, before)
}

func TestKptSubpackageKeepsItsPolicy(t *testing.T) {
	commands := map[string][]string{
		"render": kptRender,
		"eval":   {"kpt", "fn", "eval", "--exec", "podmeta", "--fn-config", "podmeta.yaml"},
	}
	for name, command := range commands {
		t.Run(name, func(t *testing.T) {
			dir := example(t, "terraform-jobs")
			sub := filepath.Join(dir, "sub")
			copyExample(t, "terraform-jobs", sub)
			run(t, sub, kptRender...)
			confineToDatabase(t, dir)

			own := run(t, dir, "podmeta", "inject", "-c", "podmeta.yaml", "resources.yaml")
			wantRendered(t, dir, parse(t, own), command...)
			wantResources(t, manifestsOf(t, sub), expected(t, sub))
		})
	}
}

func TestCheckAgreesWithKptOnSubpackages(t *testing.T) {
	dir := example(t, "terraform-jobs")
	sub := filepath.Join(dir, "sub")
	copyExample(t, "terraform-jobs", sub)
	edit(t, dir, "resources.yaml", "name: bucket", "name: database")
	run(t, dir, kptRender...)
	if own, subs := policyFiles(t, dir), policyFiles(t, sub); len(own) != 2 || len(subs) != 1 {
		t.Fatalf("got %d files of policies and %d in the subpackage, want 2 and 1", len(own), len(subs))
	}
	run(t, dir, "podmeta", "check", "-c", "podmeta.yaml", ".")
	run(t, dir, "podmeta", "check", "-c", "sub/podmeta.yaml", "sub")
	run(t, filepath.Dir(dir), "podmeta", "check", "-c", filepath.Join(dir, "podmeta.yaml"), ".")
}

func TestKptAddsNothingToAKustomizePatch(t *testing.T) {
	// With its selector, only the kustomization tells that this is a patch.
	const patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n  namespace: shop\nspec:\n  selector: {}\n" +
		"  template:\n    metadata:\n      labels:\n        team: old\n"
	commands := [][]string{kptRender, {"kpt", "fn", "eval", "--exec", "podmeta", "--fn-config", "podmeta.yaml"}}
	for _, command := range commands {
		t.Run(command[2], func(t *testing.T) {
			dir := folderWith(t, map[string]string{
				".krmignore":              "/kustomization.yaml\nexpected.yaml\n",
				"prod/kustomization.yaml": "patches:\n- path: web.yaml\n",
				"prod/web.yaml":           patch,
				"sub/Kptfile":             "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata:\n  name: sub\n",
				"sub/kustomization.yaml":  "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n- path: resources.yaml\n",
				"sub/resources.yaml":      patch,
			})
			wantRendered(t, dir, expected(t, dir), command...)
			for _, file := range []string{"prod/web.yaml", "sub/resources.yaml"} {
				if got, want := read(t, dir, file), strings.Replace(patch, "team: old", "team: storefront", 1); got != want {
					t.Errorf("%s is now:\n%s\nwant:\n%s", file, got, want)
				}
			}
		})
	}
}
