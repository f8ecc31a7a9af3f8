//go:build e2e

package e2e

import (
	"path/filepath"
	"regexp"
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

func TestConfigSyncKeepsTheLastOutputWhenRenderingFails(t *testing.T) {
	tests := []struct{ name, file, from, to, word string }{
		{"a required label is missing", "resources.yaml", "team: storefront", "owner: storefront", "error [missing-key]"},
		{"kustomize skips the function", "render.sh", "plugins --enable-exec", "plugins", "error [pending-change]"},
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
