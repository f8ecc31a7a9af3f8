package rewrite

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"podmeta.dev/podmeta/function/internal/folder"
)

// Diff prints a unified diff for `git apply` or `patch -p1`, and returns the folder to run those in. That is the
// working directory unless a file is outside it, since both refuse a path that has ".." or a link in it.
func Diff(w io.Writer, files []File) (root string, err error) {
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = folder.RealPath(f.Path)
	}
	here := folder.RealPath(".")
	root = folder.Around(here, paths...)
	for i, f := range files {
		name, err := filepath.Rel(root, paths[i])
		if err != nil {
			return "", err
		}
		diff := udiff.UnifiedDiff{From: header("a/", name), To: header("b/", name), Hunks: hunks(f.Old, lineEdits(f.Old, f.Edits))}
		if f.IsNew {
			diff.From = "/dev/null"
		}
		if _, err := io.WriteString(w, diff.String()); err != nil {
			return "", err
		}
	}
	return filepath.Rel(here, root)
}

// header writes a name as git does: a tab ends one that has spaces, and one with stranger bytes is quoted as in C.
func header(prefix, name string) string {
	name = prefix + filepath.ToSlash(name)
	var quoted strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	switch {
	case quoted.Len() > len(name) || strings.HasSuffix(name, " "):
		return `"` + quoted.String() + `"`
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
}
