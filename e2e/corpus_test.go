//go:build e2e && corpus

package e2e

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const labelEverything = `apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: corpus
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: "exec: {path: podmeta}"
spec:
  rules:
  - labels: {a: b}
`

// corpusFile reads one of other projects' published manifests. They are not part of this one, hence the build tag.
func corpusFile(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("PODMETA_CORPUS")
	if dir == "" {
		t.Fatalf("set PODMETA_CORPUS to the folder that holds %s", name)
	}
	text := read(t, dir, name)
	if filepath.Ext(name) != ".gz" {
		return text
	}
	unzipped, err := gzip.NewReader(strings.NewReader(text))
	must(t, err)
	plain, err := io.ReadAll(unzipped)
	must(t, err)
	return string(plain)
}

// boutique returns a package with Online Boutique in it, and what labelling all its pods must give.
func boutique(t *testing.T) (string, resources) {
	t.Helper()
	dir, input := example(t, "team-labels"), corpusFile(t, "online-boutique.yaml")
	write(t, dir, "resources.yaml", input)
	write(t, dir, "podmeta.yaml", labelEverything)

	want, templates := parse(t, input), 0
	for _, resource := range want {
		if resource["kind"] == "Deployment" {
			must(t, unstructured.SetNestedField(resource, "b", "spec", "template", "metadata", "labels", "a"))
			templates++
		}
	}
	if templates != 12 {
		t.Fatalf("found %d pod templates, want 12", templates)
	}
	return dir, want
}

func TestCorpusUnderKustomize(t *testing.T) {
	dir, want := boutique(t)
	first := run(t, dir, kustomizeBuild...)
	wantResources(t, first, want)

	write(t, dir, "resources.yaml", first)
	if second := run(t, dir, kustomizeBuild...); second != first {
		t.Errorf("a second build changed the output to:\n%s", second)
	}
}

func TestCorpusUnderKpt(t *testing.T) {
	dir, want := boutique(t)
	wantRendered(t, dir, want, kptRender...)
}

func TestCorpusOnlyGainsLines(t *testing.T) {
	for _, name := range []string{"online-boutique.yaml", "argo-cd.yaml.gz", "kube-prometheus.yaml.gz"} {
		t.Run(name, func(t *testing.T) {
			input := corpusFile(t, name)
			got := try(t, "", input, "podmeta", "inject", "--label", "a=b")
			got.want(t, 0)

			rest, added := input, ""
			for line := range strings.Lines(got.stdout) {
				var kept bool
				if rest, kept = strings.CutPrefix(rest, line); !kept {
					added += line
				}
			}
			if rest != "" {
				t.Fatalf("the input is changed or lost from here:\n%.200s", rest)
			}
			wantWords(t, added, "a: b\n")
		})
	}
}
