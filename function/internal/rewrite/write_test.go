package rewrite_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/internal/rewrite"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// plan makes a.yaml and b.yaml in a new working directory, and plans a line for each and a new c.yaml.
func plan(t *testing.T) []rewrite.File {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.yaml", []byte("old\n"), 0o600))
	must(t, os.WriteFile("b.yaml", []byte("old\n"), 0o600))
	edits := []rewrite.Edit{{New: "new\n"}}
	return []rewrite.File{
		{Path: "a.yaml", Old: "old\n", Edits: edits}, {Path: "b.yaml", Old: "old\n", Edits: edits}, {Path: "c.yaml", IsNew: true, Edits: edits},
	}
}

func folderContents(t *testing.T) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	contents := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(entry.Name()) // A folder has no text.
		contents[entry.Name()] = string(text)
	}
	return contents
}

func TestWriteKeepsModesAndLinks(t *testing.T) {
	files := plan(t)
	must(t, os.Chmod("a.yaml", 0o751))
	must(t, os.Symlink("b.yaml", "link.yaml"))
	files[1].Path = "link.yaml"

	written, err := rewrite.Write(t.Context(), files)
	must(t, err)
	if diff := cmp.Diff([]string{"a.yaml", "link.yaml", "c.yaml"}, written); diff != "" {
		t.Errorf("written (-want +got):\n%s", diff)
	}
	want := map[string]string{"a.yaml": "new\nold\n", "b.yaml": "new\nold\n", "link.yaml": "new\nold\n", "c.yaml": "new\n"}
	if diff := cmp.Diff(want, folderContents(t)); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
	if info, err := os.Stat("a.yaml"); err != nil || info.Mode() != 0o751 {
		t.Errorf("a.yaml is %v (%v)", info, err)
	}
}

func TestWriteTouchesNothingUnlessAllIsAsItWasRead(t *testing.T) {
	for says, change := range map[string]func() error{
		"b.yaml: it has changed since it was read": func() error { return os.WriteFile("b.yaml", []byte("odd\n"), 0o600) },
		"b.yaml: no such file":                     func() error { return os.Remove("b.yaml") },
		"b.yaml: it is not a regular file":         func() error { return errors.Join(os.Remove("b.yaml"), os.Mkdir("b.yaml", 0o700)) },
		"c.yaml: it exists":                        func() error { return os.WriteFile("c.yaml", []byte("mine\n"), 0o600) },
	} {
		t.Run(says, func(t *testing.T) {
			files := plan(t)
			must(t, change())
			want := folderContents(t)
			if written, err := rewrite.Write(t.Context(), files); written != nil || err == nil || !strings.Contains(err.Error(), says) {
				t.Errorf("wrote %v, with the error %v", written, err)
			}
			if diff := cmp.Diff(want, folderContents(t)); diff != "" {
				t.Errorf("files (-want +got):\n%s", diff)
			}
		})
	}
}

func TestWriteStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if written, err := rewrite.Write(ctx, plan(t)); written != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("wrote %v, with the error %v", written, err)
	}
}

func TestWriteFindsANameThatIsTooLongBeforeItWrites(t *testing.T) {
	// The temporary file's name is up to 15 bytes longer, and a name has at most 255.
	for length, fits := range map[int]bool{240: true, 241: false, 245: false} {
		files := plan(t)
		files[1].Path = strings.Repeat("b", length)
		must(t, os.Rename("b.yaml", files[1].Path))
		written, err := rewrite.Write(t.Context(), files)
		if fits {
			must(t, err)
		} else if written != nil || err == nil || !strings.Contains(err.Error(), "shorten") {
			t.Errorf("with %d bytes, wrote %d files, with the error %v", length, len(written), err)
		}
	}
}
