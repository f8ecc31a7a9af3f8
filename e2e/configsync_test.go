//go:build e2e

package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// hostKeys matches podmeta's config and what hosts add to resources.
var hostKeys = regexp.MustCompile(`PodMetadata|config\.kubernetes\.io|config\.k8s\.io|kpt\.dev`)

func TestConfigSyncGetsOnlyTheManifests(t *testing.T) {
	dir, out := example(t, "config-sync"), t.TempDir()
	// From another folder, as a pipeline may call it.
	run(t, out, filepath.Join(dir, "render.sh"), "cluster")

	rendered := read(t, out, "cluster/manifests.yaml")
	wantFiles(t, out, map[string]string{"cluster/manifests.yaml": rendered})
	wantResources(t, rendered, expected(t, dir))
	if key := hostKeys.FindString(rendered); key != "" {
		t.Errorf("%s reached the output:\n%s", key, rendered)
	}
}

// Config Sync's image has nothing on PATH but kustomize and Helm. These are the flags of its renderer.
func TestConfigSyncFlagsRunAStoredPodmeta(t *testing.T) {
	dir, out := example(t, "config-sync"), t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "podmeta"), []byte(read(t, "", onPath(t, "podmeta"))), 0o755))
	edit(t, dir, "podmeta.yaml", "path: podmeta", "path: ./podmeta")
	kustomize := onPath(t, "kustomize")
	t.Setenv("PATH", "")
	run(t, "", kustomize, "build", dir, "--enable-alpha-plugins", "--enable-exec", "--enable-helm",
		"--load-restrictor=LoadRestrictionsNone", "--output", out)
	wantResources(t, strings.Join(slices.Collect(maps.Values(yamlFiles(t, out))), "---\n"), expected(t, dir))
}

func TestConfigSyncKeepsTheLastOutputWhenRenderingFails(t *testing.T) {
	const badLabel = `"{apiVersion: builtin, kind: LabelTransformer, metadata: {name: bad}, labels: {a: not valid}, ` +
		`fieldSpecs: [{kind: Deployment, path: spec/template/metadata/labels}]}"`
	tests := []struct{ name, file, from, to, word string }{
		{"a required label is missing", "resources.yaml", "team: storefront", "owner: storefront", "error [missing-key]"},
		{"a later transformer sets an invalid label", "kustomization.yaml", "- podmeta.yaml\n", "- podmeta.yaml\n- " + badLabel, "error [invalid-value]"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			dir, out := example(t, "config-sync"), t.TempDir()
			run(t, dir, "./render.sh", out)
			before := yamlFiles(t, out)

			edit(t, dir, test.file, test.from, test.to)
			try(t, dir, "", "./render.sh", out).want(t, 1, test.word)
			wantFiles(t, out, before)
		})
	}
}
