//go:build e2e

// Package e2e runs podmeta under real kustomize, kpt, Helm and podman. It takes them, and podmeta itself, from PATH:
// `make e2e` builds podmeta and puts bin/ first. A missing tool fails the tests that need it.
package e2e

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
)

// checkout is the top of the repository.
const checkout = ".."

// outcome is what a command printed, and its exit code.
type outcome struct {
	stdout, stderr string
	code           int
}

// try runs a command in dir. Only one that cannot be started fails the test.
func try(t *testing.T, dir, stdin string, command ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatalf("%v; `make e2e` needs the tools of .ci/install", err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// run returns the output of a command that must succeed.
func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	got := try(t, dir, "", command...)
	if got.code != 0 {
		t.Fatalf("%s exited with %d:\n%s%s", strings.Join(command, " "), got.code, got.stdout, got.stderr)
	}
	return got.stdout
}

// want checks the exit code, and that stderr holds each of the words.
func (o outcome) want(t *testing.T, code int, words ...string) {
	t.Helper()
	if o.code != code {
		t.Errorf("exit code %d, want %d:\n%s", o.code, code, o.stderr)
	}
	wantWords(t, o.stderr, words...)
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}
