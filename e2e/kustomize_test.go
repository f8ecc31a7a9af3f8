//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var kustomizeBuild = []string{"kustomize", "build", "--enable-alpha-plugins", "--enable-exec"}

func onPath(t *testing.T, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	must(t, err)
	return path
}

func TestKustomizeBuildsEachExample(t *testing.T) {
	forEachExample(t, "kustomization.yaml", func(t *testing.T, dir string) {
		wantResources(t, run(t, dir, kustomizeBuild...), expected(t, dir))
	})
}

func TestKustomizeRunsARelativePath(t *testing.T) {
	dir := example(t, "team-labels")
	must(t, os.Symlink(onPath(t, "podmeta"), filepath.Join(dir, "function")))
	edit(t, dir, "podmeta.yaml", "path: podmeta", "path: ./function")
	wantResources(t, run(t, dir, kustomizeBuild...), expected(t, dir))
}

// The docs warn of this, and `make demo` relies on it.
func TestKustomizeSkipsTheFunctionWithoutEnableExec(t *testing.T) {
	dir := example(t, "istio-jobs")
	wantResources(t, run(t, dir, "kustomize", "build", "--enable-alpha-plugins"), parse(t, read(t, dir, "resources.yaml")))
}

// kustomize drops results, so stderr is all that its users see.
func TestKustomizeShowsFindingsOnStderr(t *testing.T) {
	tests := []struct {
		name, from, to string
		code           int
		words          []string
	}{
		{"a misspelt field", "labels:", "lables:", 1, []string{"error [invalid-config]", "lables", "labels"}},
		{"a changed selector label", "team: payments", "app: other", 1, []string{"error [own-selector] Deployment shop/checkout"}},
		{"a misspelt name", "name: checkout", "name: chekout", 0, []string{"warning [no-match]", "checkout"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			dir := example(t, "team-labels")
			edit(t, dir, "podmeta.yaml", test.from, test.to)
			got := try(t, dir, "", kustomizeBuild...)
			got.want(t, test.code, test.words...)
			if (got.stdout == "") != (test.code != 0) {
				t.Errorf("exit code %d, with this on stdout:\n%s", got.code, got.stdout)
			}
		})
	}
}

func TestKustomizeFindingsNameTheirOrigin(t *testing.T) {
	dir := example(t, "team-labels")
	edit(t, dir, "kustomization.yaml", "resources:", "buildMetadata: [originAnnotations]\nresources:")
	try(t, dir, run(t, dir, kustomizeBuild...), "podmeta", "check", "--require-label", "tier").want(t, 1, "from resources.yaml)")

	edit(t, dir, "podmeta.yaml", "team: payments", "app: other")
	try(t, dir, "", kustomizeBuild...).want(t, 1, "(from resources.yaml)")
}

// The manual warns of this. kustomize notices the paths that it adds for a function, and the keys that it sorts.
func TestKustomizeRefusesAFunctionAsAValidator(t *testing.T) {
	dir := example(t, "team-labels")
	write(t, dir, "check.yaml", strings.Replace(read(t, dir, "podmeta.yaml"), "spec:\n", "spec:\n  mode: check\n", 1))
	write(t, dir, "kustomization.yaml", "resources: [expected.yaml]\nvalidators: [check.yaml]\n")
	try(t, dir, "", kustomizeBuild...).want(t, 1, "validator shouldn't modify the resource map")

	write(t, dir, "edit.yaml", strings.ReplaceAll(read(t, dir, "podmeta.yaml"), "team:", "a:"))
	edit(t, dir, "kustomization.yaml", "validators", "transformers: [edit.yaml]\nvalidators")
	try(t, dir, "", kustomizeBuild...).want(t, 1, "validator shouldn't modify the resource map")
}

func TestKustomizeBaseKeepsItsPolicy(t *testing.T) {
	overlay := example(t, "terraform-jobs")
	copyExample(t, "terraform-jobs", filepath.Join(overlay, "base"))
	write(t, overlay, "kustomization.yaml", "resources: [base, resources.yaml]\ntransformers: [podmeta.yaml]\n")
	confineToDatabase(t, overlay)

	got := try(t, overlay, "", kustomizeBuild...)
	got.want(t, 0)
	if strings.Contains(got.stderr, "warning") {
		t.Errorf("the base's policy drew a warning:\n%s", got.stderr)
	}
	own := run(t, overlay, "podmeta", "inject", "-c", "podmeta.yaml", "resources.yaml")
	wantResources(t, got.stdout, parse(t, read(t, overlay, "base/expected.yaml")+"---\n"+own))
}

// confineToDatabase turns a copy of terraform-jobs into one whose config has the same name, but does not select the
// original's Configuration. Taking the original's policy for its own, it would remove it.
func confineToDatabase(t *testing.T, dir string) {
	t.Helper()
	edit(t, dir, "resources.yaml", "name: bucket", "name: database")
	edit(t, dir, "podmeta.yaml", "kind: Configuration\n", "kind: Configuration\n      name: database\n")
}
