//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// releaseWithPatch has a post-renderer of the user's own, whose label podmeta's has to win over.
const releaseWithPatch = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop, namespace: shop}
spec:
  interval: 10m
  chartRef: {kind: OCIRepository, name: shop}
  postRenderers:
  - kustomize:
      patches:
      - target: {kind: Deployment}
        patch: '[{"op": "add", "path": "/spec/template/metadata/labels/version", "value": "old"}]'
`

// releaseRules has values that YAML would take for other types, over keys that the charts have and keys that they lack.
const releaseRules = `apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata: {name: test}
spec:
  rules:
  - remove: {labels: [helm.sh/chart, absent], annotations: [absent]}
    labels: {version: 1.10, app.kubernetes.io/version: "0123", app.kubernetes.io/managed-by: "yes", "on": "true"}
    annotations: {example.com/note: "two\nlines: \"quoted\" # and more", example.com/at: 2027-01-02}
  - selectors: [{lifecycle: batch}]
    labels: {sidecar.istio.io/inject: "false"}
`

// postRender does what helm-controller does with a release: it builds each post-renderer, in order, as a kustomization
// over what Helm has rendered.
func postRender(t *testing.T, release, rendered string) string {
	t.Helper()
	renderers, _, err := unstructured.NestedSlice(parse(t, release)["HelmRelease/shop/shop"], "spec", "postRenderers")
	must(t, err)
	for _, renderer := range renderers {
		kustomization := renderer.(map[string]any)["kustomize"].(map[string]any)
		kustomization["resources"] = []string{"rendered.yaml"}
		text, err := json.Marshal(kustomization)
		must(t, err)
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), text, 0o600))
		must(t, os.WriteFile(filepath.Join(dir, "rendered.yaml"), []byte(rendered), 0o600))
		rendered = run(t, dir, "kustomize", "build")
	}
	return rendered
}

func TestAHelmReleasesPodsGetWhatItsRenderedChartWould(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "podmeta.yaml"), []byte(releaseRules), 0o600))
	release := try(t, dir, releaseWithPatch, "podmeta", "inject", "-c", "podmeta.yaml")
	release.want(t, 0)

	run(t, dir, "helm", "create", "scaffold")
	example, err := filepath.Abs(filepath.Join(checkout, "examples/helm/chart"))
	must(t, err)
	for _, chart := range []string{example, "scaffold"} {
		t.Run(filepath.Base(chart), func(t *testing.T) {
			// The example has a hook Job. The scaffold's test hook is a bare Pod, which no patch targets.
			rendered := run(t, dir, "helm", "template", "shop", chart, "--skip-tests")
			direct := try(t, dir, rendered, "podmeta", "inject", "-c", "podmeta.yaml")
			direct.want(t, 0, "Deployment: 1")
			wantResources(t, postRender(t, release.stdout, rendered), parse(t, direct.stdout))
		})
	}
}
