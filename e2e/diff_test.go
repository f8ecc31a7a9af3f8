//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	plainPod    = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: probe\n  labels:\n    app: probe\n"
	labelledPod = plainPod + "    a: b\n"
)

var patchTools = map[string][]string{"git": {"git", "apply"}, "patch": {"patch", "-p1", "--batch", "--fuzz=0"}}

// awkwardFiles is a text as people save it, under the names that they give.
func awkwardFiles(t *testing.T, text string) map[string]string {
	t.Helper()
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	must(t, err)
	return map[string]string{
		"my app/the pod.yaml":    text,
		"größe.yaml":             text,
		"a\t\"b\"\n\\c.yaml":     text,
		"a/b/2027-01-02 03.yaml": text,
		"crlf.yaml":              strings.ReplaceAll(text, "\n", "\r\n"),
		"unended.yaml":           text + "spec: {}",
		"bom.yaml":               "\ufeff" + text,
		"utf16.yaml":             utf16,
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o755))
		write(t, dir, name, text)
	}
	return dir
}

func TestTheDiffApplies(t *testing.T) {
	for name, tool := range patchTools {
		t.Run(name, func(t *testing.T) {
			dir := folderOf(t, awkwardFiles(t, plainPod))
			run(t, dir, "git", "init", "--quiet")
			try(t, dir, run(t, dir, "podmeta", "inject", "--label", "a=b", "--diff", "."), tool...).want(t, 0)
			wantFiles(t, dir, awkwardFiles(t, labelledPod))
		})
	}
}

func TestTheDiffAppliesHoweverAFileIsNamed(t *testing.T) {
	for name, tool := range patchTools {
		for _, c := range []struct{ name, in, path, applyIn, says string }{
			{name: "by an absolute path", path: "$PWD/prod/pod.yaml"},
			{name: "by a link", path: "link"},
			{name: "in a subfolder of the repository", in: "prod", path: "./pod.yaml", applyIn: "prod"},
			{name: "outside the working directory", in: "dev", path: "../prod", says: "apply the diff in .."},
		} {
			t.Run(name+" "+c.name, func(t *testing.T) {
				dir := folderOf(t, map[string]string{"dev/pod.yaml": plainPod, "prod/pod.yaml": plainPod})
				must(t, os.Symlink("prod/pod.yaml", filepath.Join(dir, "link")))
				run(t, dir, "git", "init", "--quiet")
				diff := try(t, filepath.Join(dir, c.in), "", "sh", "-c", `podmeta inject --label a=b --diff "`+c.path+`"`)
				diff.want(t, 0, c.says)
				try(t, filepath.Join(dir, c.applyIn), diff.stdout, tool...).want(t, 0)
				wantFiles(t, dir, map[string]string{"dev/pod.yaml": plainPod, "prod/pod.yaml": labelledPod})
			})
		}
	}
}
