package examples_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/cli"
)

var update = flag.Bool("update", false, "rewrite each example's expected.yaml")

func TestExamples(t *testing.T) {
	inputs, err := filepath.Glob("*/resources.yaml")
	if err != nil || len(inputs) == 0 {
		t.Fatalf("found no examples (error: %v)", err)
	}
	for _, input := range inputs {
		t.Run(filepath.Dir(input), func(t *testing.T) {
			t.Chdir(filepath.Dir(input))
			got := podmeta(t, "inject", "resources.yaml")
			if *update {
				if err := os.WriteFile("expected.yaml", []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile("expected.yaml")
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("output (-want +got); -update accepts it:\n%s", diff)
			}
			if diff := cmp.Diff(string(want), podmeta(t, "inject", "expected.yaml")); diff != "" {
				t.Errorf("a second run changed the output (-first +second):\n%s", diff)
			}
			podmeta(t, "check", "expected.yaml")
		})
	}
}

// podmeta runs a command with the example's config and returns its output. An example must give no warning.
func podmeta(t *testing.T, command, file string) string {
	t.Helper()
	// The text goes to stdin, because some examples' .krmignore lists expected.yaml.
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	code := cli.Run([]string{command, "-c", "podmeta.yaml"}, bytes.NewReader(text), &stdout, &stderr)
	if code != 0 || strings.Contains(stderr.String(), "warning [") {
		t.Fatalf("podmeta %s %s exited with %d:\n%s", command, file, code, &stderr)
	}
	return stdout.String()
}
