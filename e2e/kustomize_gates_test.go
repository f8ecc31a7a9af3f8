//go:build e2e

package e2e

import (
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
