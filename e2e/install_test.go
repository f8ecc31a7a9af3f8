//go:build e2e

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// release is the version that the tests link in, to tell their own builds from any other podmeta.
const release = "v0.0.0-e2e"

func TestDistBinaryRunsAnExample(t *testing.T) {
	dist := t.TempDir()
	run(t, checkout, "make", "dist", "DIST="+dist, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH, "VERSION="+release)

	name := "podmeta-" + runtime.GOOS + "-" + runtime.GOARCH
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, dist, name))), name)
	if got := read(t, dist, "SHA256SUMS"); got != want {
		t.Errorf("SHA256SUMS holds %q, want %q", got, want)
	}
	must(t, os.Rename(filepath.Join(dist, name), filepath.Join(dist, "podmeta")))
	wantInstalled(t, dist)
}

// A clone has only what is committed, so this fails if the build needs a file that is not.
func TestInstallFromACloneRunsAnExample(t *testing.T) {
	clone, root := t.TempDir(), t.TempDir()
	run(t, "", "git", "clone", "--depth", "1", "file://"+absolute(t, checkout), clone)
	run(t, clone, "make", "install", "DESTDIR="+root, "PREFIX=/opt", "VERSION="+release)
	must(t, os.RemoveAll(clone))
	wantInstalled(t, filepath.Join(root, "opt", "bin"))
}

// wantInstalled runs the podmeta in bin on an example that needs the embedded catalog.
func wantInstalled(t *testing.T, bin string) {
	t.Helper()
	prependPath(t, bin)
	dir := example(t, "kafka")
	wantWords(t, run(t, dir, "podmeta", "version"), release)
	wantResources(t, run(t, dir, kustomizeBuild...), expected(t, dir))
}
