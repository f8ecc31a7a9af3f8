package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/cli"
)

const (
	web = `# The shop's front.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels:
        app: web   # selected
    spec:
      containers: [{name: web}]
`
	job = `apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    metadata:
      labels:
        app: migrate
`
	teamConfig = `apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: platform
spec:
  rules:
  - name: team
    selectors: [{kind: Deployment}]
    labels: {team: retail}
`
)

// webWith is web with one more pod label.
func webWith(label string) string {
	return strings.Replace(web, "# selected\n", "# selected\n        "+label+"\n", 1)
}

// command is a command line, run in a folder that holds web.yaml, job.yaml and podmeta.yaml.
type command struct {
	name  string
	args  string
	stdin string
	// files are further ones, by path.
	files map[string]string

	exit int
	// stdout is all that is printed there, and stderr holds parts of what is.
	stdout string
	stderr []string
}

// run returns what the command printed, and leaves the test in its folder.
func (c command) run(t *testing.T) (stdout, stderr string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, files := range []map[string]string{{"web.yaml": web, "job.yaml": job, "podmeta.yaml": teamConfig}, c.files} {
		for path, text := range files {
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	return c.again(t)
}

// again runs the command in the folder that the test is in.
func (c command) again(t *testing.T) (stdout, stderr string) {
	t.Helper()
	var out, errOut bytes.Buffer
	if exit := cli.Run(argsOf(c.args), strings.NewReader(c.stdin), &out, &errOut); exit != c.exit {
		t.Errorf("exit code %d, want %d; stderr:\n%s", exit, c.exit, &errOut)
	}
	expectParts(t, "stderr", errOut.String(), c.stderr...)
	if strings.Contains(errOut.String(), "\x1b") {
		t.Errorf("stderr is no terminal, but got an escape sequence: %q", &errOut)
	}
	return out.String(), errOut.String()
}

// argsOf is never nil, which cobra would take for the test binary's own arguments.
func argsOf(line string) []string { return append([]string{}, strings.Fields(line)...) }

func runAll(t *testing.T, commands []command) {
	t.Helper()
	for _, c := range commands {
		t.Run(c.name, func(t *testing.T) {
			stdout, _ := c.run(t)
			if diff := cmp.Diff(c.stdout, stdout); diff != "" {
				t.Errorf("stdout (-want +got):\n%s", diff)
			}
		})
	}
}

func expectParts(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
