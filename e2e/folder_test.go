//go:build e2e

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var examples = filepath.Join(checkout, "examples")

// forEachExample runs a test on a copy of each example that has the file.
func forEachExample(t *testing.T, file string, test func(t *testing.T, dir string)) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(examples, "*", file))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no example has a %s (error: %v)", file, err)
	}
	for _, path := range paths {
		name := filepath.Base(filepath.Dir(path))
		t.Run(name, func(t *testing.T) { test(t, example(t, name)) })
	}
}

// example copies an example to a folder outside the checkout.
func example(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	copyExample(t, name, dir)
	return dir
}

func copyExample(t *testing.T, name, dir string) {
	t.Helper()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(examples, name))))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

func prependPath(t *testing.T, dir string) {
	t.Helper()
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func read(t *testing.T, dir, file string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, file))
	must(t, err)
	return string(text)
}

func write(t *testing.T, dir, file, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644))
}

// edit replaces text that must be in a file.
func edit(t *testing.T, dir, file, from, to string) {
	t.Helper()
	text := read(t, dir, file)
	if !strings.Contains(text, from) {
		t.Fatalf("%s does not hold %q", file, from)
	}
	write(t, dir, file, strings.ReplaceAll(text, from, to))
}

// yamlFiles maps the path of each YAML file below dir to its text. Kptfiles are not among them: newer kpts record
// each render there.
func yamlFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".yaml" {
			files[path] = read(t, dir, path)
		}
		return err
	}))
	return files
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, yamlFiles(t, dir)); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}
