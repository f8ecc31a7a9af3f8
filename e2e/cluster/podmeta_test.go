//go:build e2e

package cluster_test

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/function/cli"
)

// config is a PodMetadata whose spec has the given fields.
func config(fields ...string) string {
	return "apiVersion: podmeta.dev/v1alpha1\nkind: PodMetadata\nmetadata: {name: test}\nspec: {" + strings.Join(fields, ", ") + "}\n"
}

// rendering is what came of `podmeta inject`.
type rendering struct {
	failed         bool
	stdout, stderr string
	// checks holds the ids of the checks that gave a result, by severity.
	checks map[string][]string
}

func inject(t *testing.T, config string, manifests ...string) rendering {
	t.Helper()
	dir := t.TempDir()
	configFile, resultsFile := filepath.Join(dir, "podmeta.yaml"), filepath.Join(dir, "results.yaml")
	must(t, os.WriteFile(configFile, []byte(config), 0o600))

	var stdout, stderr strings.Builder
	stdin := strings.NewReader(strings.Join(manifests, "---\n"))
	code := cli.Run([]string{"inject", "-c", configFile, "--results", resultsFile}, stdin, &stdout, &stderr)

	var list struct {
		Results []struct {
			Severity string `json:"severity"`
			Tags     pairs  `json:"tags"`
		} `json:"results"`
	}
	must(t, yaml.Unmarshal([]byte(readFile(t, resultsFile)), &list))
	r := rendering{failed: code != 0, stdout: stdout.String(), stderr: stderr.String(), checks: map[string][]string{}}
	for _, result := range list.Results {
		r.checks[result.Severity] = append(r.checks[result.Severity], result.Tags["check"])
	}
	return r
}

// output is what a run that must succeed has printed.
func (r rendering) output(t *testing.T) string {
	t.Helper()
	if r.failed {
		t.Fatalf("podmeta failed:\n%s", r.stderr)
	}
	return r.stdout
}

// documents splits the output as kubectl does.
func (r rendering) documents(t *testing.T) []string {
	t.Helper()
	var documents []string
	reader := kubeyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(r.output(t))))
	for {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents
		}
		must(t, err)
		documents = append(documents, string(document))
	}
}

func (r rendering) reports(severity, check string) bool {
	return slices.Contains(r.checks[severity], check)
}

func (r rendering) wantError(t *testing.T, check string) {
	t.Helper()
	if !r.failed || !r.reports("error", check) {
		t.Errorf("want podmeta to fail with %s, got %v\n%s", check, r.checks, r.stderr)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return string(text)
}
