//go:build unix

package folder_test

import (
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/internal/folder"
)

func TestAPipeIsReadOnlyIfNamed(t *testing.T) {
	makeTree(t, "app/link.yaml -> pipe.yaml")
	if err := syscall.Mkfifo("app/pipe.yaml", 0o644); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"app":           "skipped 2 special files (app/pipe.yaml, app/link.yaml)",
		"app/pipe.yaml": "app/pipe.yaml named",
	} {
		if diff := cmp.Diff([]string{want}, describe(folder.Find([]string{path}, nil))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}
