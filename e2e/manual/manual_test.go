//go:build e2e

// Package manual_test runs the commands of the README and the docs as a reader would, each page in a fresh copy of the
// checkout. It needs bash, git, make, kustomize, kubectl, kpt, helm and helm3 on PATH.
package manual_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"podmeta.dev/podmeta/internal/manual"
)

const root = "../.."

func TestManual(t *testing.T) {
	for _, tool := range []string{"bash", "git", "make", "kustomize", "kubectl", "kpt", "helm", "helm3"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Fatal(err)
		}
	}
	pages, err := manual.Read(root, "README.md", "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	installed := t.TempDir()
	output(t, "go", "build", "-o", installed, ".")

	for _, page := range pages {
		// Its commands are benchmarks, which take minutes and never print the same twice.
		if filepath.Base(page.Path) == "performance.md" {
			continue
		}
		t.Run(page.Path, func(t *testing.T) {
			t.Parallel()
			path := os.Getenv("PATH")
			// The README has to install podmeta itself.
			if page.Path != "README.md" {
				path = installed + string(filepath.ListSeparator) + path
			}
			follow(t, page, append(newHome(t), "PATH="+path))
		})
	}
}

func follow(t *testing.T, page manual.Page, env []string) {
	steps, err := stepsOf(page)
	if err != nil {
		t.Fatal(err)
	}
	results := t.TempDir()
	shell := exec.CommandContext(t.Context(), "bash", "-c", script(steps))
	shell.Dir = copyCheckout(t)
	shell.Env = slices.Concat(env, []string{"STEPS=" + results})
	if out, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for i, s := range steps {
		got, code := read(t, results, fmt.Sprint(i, ".out")), strings.TrimSpace(read(t, results, fmt.Sprint(i, ".code")))
		switch {
		case (code != "0") != s.fails:
			t.Errorf("%s:%d: %sexited with %s:\n%s", page.Path, s.line, s.command, code, got)
		case s.shown != nil && !matches(*s.shown, got):
			t.Errorf("%s:%d: %sprinted:\n%s\nbut the page shows:\n%s", page.Path, s.line, s.command, got, *s.shown)
		}
	}
}

// newHome is an environment in which installing touches nothing of the user's. Go keeps its settings and caches.
func newHome(t *testing.T) []string {
	t.Helper()
	env := slices.DeleteFunc(os.Environ(), regexp.MustCompile(`^(HELM_|KUSTOMIZE_|XDG_|MAKE|DESTDIR=)`).MatchString)
	for _, name := range []string{"GOENV", "GOPATH", "GOCACHE", "GOMODCACHE"} {
		env = append(env, name+"="+strings.TrimSpace(output(t, "go", "env", name)))
	}
	return append(env, "HOME="+t.TempDir())
}

// copyCheckout copies what a clone would hold if all work were committed.
func copyCheckout(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name := range strings.SplitSeq(output(t, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"), "\x00") {
		info, err := os.Stat(filepath.Join(root, name))
		if err != nil || info.IsDir() {
			continue // Deleted, but not yet committed.
		}
		target := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(target, []byte(read(t, root, name)), info.Mode()); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func output(t *testing.T, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stderr = root, t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", cmd, err)
	}
	return string(out)
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
