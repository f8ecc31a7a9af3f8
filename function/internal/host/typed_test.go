package host

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// configWith is a config that sets the label v.
func configWith(name, value string) string {
	return "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: " + name + "}, spec: {rules: [{labels: {v: " + value + "}}]}}\n"
}

// folderOf writes files, whose names have slashes, into a new folder.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// The tests in e2e show that real kustomize sends what these take it to.
func TestTypedConfig(t *testing.T) {
	arrived := strings.Replace(configWith("a", "1.1"), "name: a", "name: a, annotations: {config.kubernetes.io/local-config: 'true'}", 1)
	typed := configWith("a", "1.10")
	tests := []struct {
		name, kustomization string
		files               map[string]string
		// file is empty for inline text. Without found, the config must not be recovered.
		file  string
		found bool
	}{
		{"a file", "transformers: [a.yaml]", map[string]string{"a.yaml": typed}, "a.yaml", true},
		{"a validator", "validators: [a.yaml]", map[string]string{"a.yaml": typed}, "a.yaml", true},
		{"a generator", "generators: [a.yaml]", map[string]string{"a.yaml": typed}, "a.yaml", true},
		{"inline text", "transformers:\n- |\n  " + typed, nil, "", true},
		{"one of several documents", "transformers: [a.yaml]", map[string]string{"a.yaml": "---\n---\n" + configWith("b", "1.100") + "---\n" + typed}, "a.yaml", true},
		{"an item of a List", "transformers: [a.yaml]", map[string]string{"a.yaml": "kind: List\nitems:\n- " + typed}, "a.yaml", true},
		{"a byte order mark and CRLF", "\ufefftransformers:\r\n- a.yaml\r\n", map[string]string{"a.yaml": "\ufeff# Ours.\r\n" + typed}, "a.yaml", true},
		{"an alias of an annotation", "transformers: [a.yaml]", map[string]string{
			"a.yaml": strings.Replace(configWith("a", "*v"), "name: a", "name: a, annotations: {v: &v 1.10}", 1)}, "a.yaml", true},
		{"a folder", "transformers: [fn]", map[string]string{"fn/Kustomization": "resources: [a.yaml, ../fn]", "fn/a.yaml": typed}, "fn/a.yaml", true},
		{"a field of a newer kustomize", "future: 1\ntransformers: [a.yaml]", map[string]string{"a.yaml": typed}, "a.yaml", true},
		{"the same text twice", "transformers: [a.yaml]\nvalidators: [b.yaml]", map[string]string{"a.yaml": typed, "b.yaml": typed}, "a.yaml", true},

		{"two spellings", "transformers: [a.yaml]\nvalidators: [b.yaml]", map[string]string{"a.yaml": typed, "b.yaml": configWith("a", "1.100")}, "", false},
		{"another value", "transformers: [a.yaml]", map[string]string{"a.yaml": configWith("a", "1.20")}, "", false},
		{"a quoted value", "transformers: [a.yaml]", map[string]string{"a.yaml": configWith("a", `"1.1"`)}, "", false},
		{"a file that is not listed", "transformers: [https://example.com/a.yaml]", map[string]string{"a.yaml": typed}, "", false},
		{"a patch that may have typed 1.1", "transformers: [fn]", map[string]string{
			"fn/kustomization.yaml": "resources: [a.yaml]\npatches: [{path: p.yaml}]", "fn/a.yaml": typed}, "", false},
		{"a broken kustomization", "transformers: [a.yaml", map[string]string{"a.yaml": typed}, "", false},
		{"an alias without end", "transformers: [a.yaml]", map[string]string{"a.yaml": "&a {kind: PodMetadata, spec: *a}"}, "", false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(folderOf(t, test.files))
			if err := os.WriteFile("kustomization.yaml", []byte(test.kustomization), 0o644); err != nil {
				t.Fatal(err)
			}
			root, file := typedConfig(yaml.MustParse(arrived).YNode())
			if (root != nil) != test.found || filepath.ToSlash(file) != test.file {
				t.Fatalf("found: %t, in %q; want %t, in %q", root != nil, file, test.found, test.file)
			}
			if root != nil {
				if got := yamlnode.Text(yamlnode.Items(root, "spec", "rules")[0], "labels", "v"); got != "1.10" {
					t.Errorf("the value is %q, want 1.10", got)
				}
			}
		})
	}
}
