//go:build e2e

package cluster_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAChangedConfigMapRollsItsDeploymentAndAChangedLabelDoesNot(t *testing.T) {
	runControllers(t)
	namespace, example := server.newNamespace(t), filepath.Join("..", "..", "examples", "config-checksum")
	manifests := strings.ReplaceAll(readFile(t, filepath.Join(example, "resources.yaml")), "namespace: shop", "namespace: "+namespace)

	for _, step := range []struct {
		name, old, edited string
		// replicaSets counts those of both Deployments, of which only web reads the ConfigMap.
		replicaSets int
	}{
		{name: "at first", replicaSets: 2},
		{name: "with another label", old: "owner: storefront", edited: "owner: platform", replicaSets: 2},
		{name: "with other data", old: "LOG_LEVEL: info", edited: "LOG_LEVEL: debug", replicaSets: 3},
	} {
		if !strings.Contains(manifests, step.old) {
			t.Fatalf("the example has no %q", step.old)
		}
		manifests = strings.Replace(manifests, step.old, step.edited, 1)
		for _, document := range inject(t, readFile(t, filepath.Join(example, "podmeta.yaml")), manifests).documents(t) {
			server.store(t, apply, namespace, document)
		}
		must(t, eventually(func() error {
			// Once the controller has seen a Deployment's generation, it has made the ReplicaSet for it.
			for _, d := range server.list(t, namespace, "apps/v1", "Deployment") {
				if d.at("status")["observedGeneration"] != d.at("metadata")["generation"] {
					return fmt.Errorf("the controller has not seen %s", d.name())
				}
			}
			return nil
		}))
		if got := len(server.list(t, namespace, "apps/v1", "ReplicaSet")); got != step.replicaSets {
			t.Fatalf("%s there are %d ReplicaSets, want %d", step.name, got, step.replicaSets)
		}
	}
}
