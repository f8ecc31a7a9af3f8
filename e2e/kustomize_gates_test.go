//go:build e2e

package e2e

import (
	"path/filepath"
	"testing"
)

// byName are configs that `podmeta check -c` misjudges once a prefix has changed the names.
var byName = map[string]string{
	"selects":  "  - selectors: [{name: checkout}]\n    labels: {team: payments}\n",
	"excludes": "  - exclude: [{name: checkout}]\n    labels: {team: storefront}\n",
}

// prefixed is a kustomization with a name prefix, and a config with one rule.
func prefixed(t *testing.T, annotation, rule string) string {
	t.Helper()
	return folderWith(t, map[string]string{
		"kustomization.yaml": "resources: [resources.yaml]\nnamePrefix: p-\ntransformers: [podmeta.yaml]\n",
		"podmeta.yaml": "apiVersion: podmeta.dev/v1alpha1\nkind: PodMetadata\nmetadata:\n  name: team\n  annotations:\n    note: ours\n" +
			annotation + "spec:\n  rules:\n" + rule,
	})
}

// Each gate of the manual must fail a build that skipped podmeta, and pass one that did not.
func TestKustomizeGates(t *testing.T) {
	const compare = " | diff - <(kustomize build --enable-alpha-plugins --enable-exec)"
	gates := []struct{ name, annotation, skipped, correct string }{
		{"the plugin", "", "HOME=$PWD kubectl kustomize --enable-alpha-plugins", "kubectl kustomize --enable-alpha-plugins"},
		{"a build to compare with", execFunction,
			"kubectl kustomize --enable-alpha-plugins" + compare, "kustomize build --enable-alpha-plugins --enable-exec" + compare},
	}
	installKustomizePlugin(t)
	for _, gate := range gates {
		for name, rule := range byName {
			t.Run(gate.name+"/"+name, func(t *testing.T) {
				dir := prefixed(t, gate.annotation, rule)
				try(t, dir, "", "bash", "-o", "pipefail", "-c", gate.skipped).want(t, 1)
				try(t, dir, "", "bash", "-o", "pipefail", "-c", gate.correct).want(t, 0)
			})
		}
	}
}

// The manual warns of this.
func TestKustomizeOutputCannotBeCheckedAgainstRulesOnNames(t *testing.T) {
	check := []string{"podmeta", "check", "-c", "podmeta.yaml"}
	dir := prefixed(t, execFunction, byName["selects"])
	try(t, dir, run(t, dir, "kustomize", "build", "--enable-alpha-plugins"), check...).want(t, 0)

	dir = prefixed(t, execFunction, byName["excludes"])
	try(t, dir, run(t, dir, kustomizeBuild...), check...).want(t, 1, "error [pending-change] Deployment shop/p-checkout")
}

func TestCheckFindsAPolicyThatAnOverlayLeftDead(t *testing.T) {
	tests := []struct {
		name, example, base, overlay string
		dead                         bool
	}{
		{"a prefix after podmeta", "terraform-jobs", "", "namePrefix: p-", true},
		{"a suffix after podmeta", "terraform-jobs", "", "nameSuffix: -s", true},
		{"a namespace after podmeta", "terraform-jobs", "", "namespace: prod", true},
		{"a prefix and a namespace before podmeta", "terraform-jobs", "namePrefix: p-\nnamespace: prod", "", false},
		{"an overlay that renames nothing", "terraform-jobs", "", "commonAnnotations: {a: b}", false},
		{"a prefix after a cluster rule", "cluster-rules", "", "namePrefix: p-", true},
		{"a prefix before a cluster rule", "cluster-rules", "namePrefix: p-", "", false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			overlay := t.TempDir()
			copyExample(t, test.example, filepath.Join(overlay, "base"))
			write(t, overlay, "base/kustomization.yaml", read(t, overlay, "base/kustomization.yaml")+test.base)
			write(t, overlay, "kustomization.yaml", "resources: [base]\n"+test.overlay)
			got := try(t, overlay, run(t, overlay, kustomizeBuild...), "podmeta", "check")
			if test.dead {
				got.want(t, 1, "error [no-source]")
			} else {
				got.want(t, 0)
			}
		})
	}
}
