//go:build e2e

package cluster_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAHelmReleasePassesItsRealCRD(t *testing.T) {
	// The flux command carries its manifests, and --export contacts no cluster.
	manifests, err := exec.CommandContext(t.Context(), "flux", "install", "--export", "--components=helm-controller").Output()
	must(t, err)
	var crd string
	for document := range strings.SplitSeq(string(manifests), "\n---\n") {
		if strings.Contains(document, "\nkind: CustomResourceDefinition\n") {
			crd = document + "\n"
		}
	}
	server.store(t, apply, "", crd)

	example := filepath.Join("..", "..", "examples", "flux-helmrelease")
	server.ensureNamespace(t, "shop")
	release := inject(t, readFile(t, filepath.Join(example, "podmeta.yaml")), readFile(t, filepath.Join(example, "resources.yaml"))).output(t)
	must(t, eventually(func() error {
		_, err := server.write(dryRun, "shop", release)
		return err
	}))

	// What the server stores is current too, so its defaults and its spelling change nothing.
	stored, err := json.Marshal(server.store(t, create, "shop", release))
	must(t, err)
	again := inject(t, readFile(t, filepath.Join(example, "podmeta.yaml")), string(stored)).output(t)
	if again != string(stored) || !strings.Contains(again, "name: podmeta") {
		t.Errorf("a second run made\n%s\nof\n%s", again, stored)
	}
}
