//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const injectInPlace = "podmeta inject --label a=b --write ."

func TestWriteKeepsEncodingsAndLineEnds(t *testing.T) {
	dir := folderOf(t, awkwardFiles(t, plainPod))
	if out := run(t, dir, "sh", "-c", injectInPlace); out != "" {
		t.Errorf("stdout has %q", out)
	}
	wantFiles(t, dir, awkwardFiles(t, labelledPod))
}

func TestWriteKeepsTheOwner(t *testing.T) {
	dir, owner := folderOf(t, map[string]string{"a.yaml": plainPod}), os.Getuid()
	if owner == 0 {
		owner = 1234
		must(t, os.Chown(filepath.Join(dir, "a.yaml"), owner, owner))
	}
	if got := run(t, dir, "sh", "-c", injectInPlace+" && stat -c %u a.yaml"); got != fmt.Sprintln(owner) {
		t.Errorf("the owner is %s, want %d", got, owner)
	}
}

func TestWhatIsReadOnlyStopsEveryWrite(t *testing.T) {
	for readOnly, says := range map[string]string{"z/b.yaml": "z/b.yaml: permission denied", "z": "z/b.yaml: its folder takes no new file"} {
		t.Run(readOnly, func(t *testing.T) {
			files := map[string]string{"a.yaml": plainPod, "z/b.yaml": plainPod}
			dir := folderOf(t, files)
			run(t, dir, "chmod", "a-w", readOnly)
			defer run(t, dir, "chmod", "u+w", readOnly)
			// In a user namespace of its own, not even root may override permissions.
			try(t, dir, "", "unshare", "--user", "sh", "-c", injectInPlace).want(t, 1, says, "no file was written")
			wantFiles(t, dir, files)
		})
	}
}

func TestAFullDiskLeavesEachFileWhole(t *testing.T) {
	large := "# " + strings.Repeat("x", 40<<10) + "\n" + plainPod
	before, after := folderOf(t, map[string]string{"a.yaml": plainPod, "b.yaml": large, "c.yaml": plainPod}), t.TempDir()
	// The disk has no room for a second copy of b.yaml. One thread makes the order certain.
	const script = `mount -t tmpfs -o size=64k none "$3" && cd "$3" && cp "$1"/* . && GOMAXPROCS=1 ` + injectInPlace + `; code=$?; cp -r . "$2"; exit $code`
	got := try(t, "", "", "unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", before, after, t.TempDir())
	got.want(t, 1, "cannot write b.yaml: no space left on device", "1 of 3 files written", "\n  a.yaml\n")
	wantFiles(t, after, map[string]string{"a.yaml": labelledPod, "b.yaml": large, "c.yaml": plainPod})
	if left := run(t, after, "ls", "-A"); left != "a.yaml\nb.yaml\nc.yaml\n" {
		t.Errorf("the folder holds:\n%s", left)
	}
}

func TestAFileThatChangesDuringTheRunIsKept(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.yaml": plainPod, "b.yaml": plainPod})
	// The results come between reading and writing, and are more than a pipe holds.
	got := try(t, dir, "", "sh", "-c", `mkfifo results
		`+injectInPlace+` --results results --verbose --annotation "long=$(printf %70000s x)" &
		{ echo '# Mine.' >>b.yaml; cat >/dev/null; } <results
		wait $!`)
	got.want(t, 1, "b.yaml: it has changed since it was read", "no file was written")
	wantFiles(t, dir, map[string]string{"a.yaml": plainPod, "b.yaml": plainPod + "# Mine.\n"})
}

func TestAKillHalfwayLeavesEachFileWhole(t *testing.T) {
	const count = 3000
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			files := map[string]string{}
			for i := range count {
				files[fmt.Sprintf("%04d.yaml", i)] = plainPod
			}
			dir := folderOf(t, files)
			var stderr strings.Builder
			cmd := exec.CommandContext(t.Context(), "sh", "-c", "exec "+injectInPlace)
			cmd.Dir, cmd.Stderr = dir, &stderr
			must(t, cmd.Start())
			for deadline := time.Now().Add(time.Minute); read(t, dir, "0000.yaml") == plainPod && time.Now().Before(deadline); {
				time.Sleep(100 * time.Microsecond)
			}
			must(t, cmd.Process.Signal(signal))
			if err := cmd.Wait(); err == nil {
				t.Fatal("the run had ended before the signal came")
			}

			for name, text := range yamlFiles(t, dir) {
				named := strings.Contains(stderr.String(), "  "+name+"\n")
				if text != plainPod && text != labelledPod {
					t.Errorf("%s is neither old nor new: %q", name, text)
				} else if signal != syscall.SIGKILL && named != (text == labelledPod) {
					t.Errorf("%s is named as written: %t, but holds %q", name, named, text)
				}
			}
			run(t, dir, "sh", "-c", injectInPlace+" && podmeta check --label a=b .")
		})
	}
}
