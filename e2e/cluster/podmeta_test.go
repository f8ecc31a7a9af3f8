//go:build e2e

package cluster_test

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"

	"podmeta.dev/podmeta/function/cli"
)

// config is a PodMetadata whose spec has the given fields.
func config(fields ...string) string {
	return "apiVersion: podmeta.dev/v1alpha1\nkind: PodMetadata\nmetadata: {name: test}\nspec: {" + strings.Join(fields, ", ") + "}\n"
}

// rendering is what came of a podmeta command.
type rendering struct {
	failed         bool
	stdout, stderr string
	// checks holds the ids of the checks that gave a result, by severity.
	checks map[string][]string
}

func inject(t *testing.T, config string, manifests ...string) rendering {
	t.Helper()
	return podmeta(t, "inject --verbose", config, manifests...)
}

// findingLine is how a finding starts on stderr.
var findingLine = regexp.MustCompile(`(?m)(?:^|: )(error|warning|info) \[([-a-z]+)\]`)

// podmeta runs a command line, such as "check -v", with a config and with the manifests on its stdin.
func podmeta(t *testing.T, command, config string, manifests ...string) rendering {
	t.Helper()
	configFile := filepath.Join(t.TempDir(), "podmeta.yaml")
	must(t, os.WriteFile(configFile, []byte(config), 0o600))

	var stdout, stderr strings.Builder
	stdin := strings.NewReader(strings.Join(manifests, "---\n"))
	code := cli.Run(append(strings.Fields(command), "-c", configFile), stdin, &stdout, &stderr)

	r := rendering{failed: code != 0, stdout: stdout.String(), stderr: stderr.String(), checks: map[string][]string{}}
	for _, match := range findingLine.FindAllStringSubmatch(r.stderr, -1) {
		r.checks[match[1]] = append(r.checks[match[1]], match[2])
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
