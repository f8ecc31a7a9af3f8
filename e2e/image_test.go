//go:build e2e

package e2e

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const maxImageSize = 20_000_000

func TestImage(t *testing.T) {
	usePodman(t)
	builder := buildBuilder(t)
	for arch, machine := range map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64} {
		t.Run(arch, func(t *testing.T) {
			image := buildImage(t, builder, arch)
			t.Run("is small and not root", func(t *testing.T) { testImageConfig(t, image, arch) })
			t.Run("holds a static binary and no shell", func(t *testing.T) { testImageFiles(t, image, machine) })
			if arch == runtime.GOARCH {
				testImageUnderHosts(t, image)
			}
		})
	}
}

// usePodman makes podman the engine of both hosts.
func usePodman(t *testing.T) {
	t.Helper()
	podman, err := exec.LookPath("podman")
	must(t, err)
	// kustomize always calls docker.
	bin := t.TempDir()
	must(t, os.Symlink(podman, filepath.Join(bin, "docker")))
	prependPath(t, bin)
	// kpt renamed this variable.
	t.Setenv("KPT_FN_RUNTIME", "podman")
	t.Setenv("KRM_FN_RUNTIME", "podman")
	if os.Getenv("CONTAINERS_CONF") == "" {
		t.Setenv("CONTAINERS_CONF", absolute(t, "testdata/containers.conf"))
	}
}

// tag names an image that is removed after the test.
func tag(t *testing.T, name string) string {
	t.Helper()
	image := "localhost/podmeta:e2e-" + name
	t.Cleanup(func() {
		// Not through run: the test's context has ended by now.
		if out, err := exec.Command("podman", "rmi", "--ignore", "--force", image).CombinedOutput(); err != nil {
			t.Errorf("removing %s: %v\n%s", image, err, out)
		}
	})
	return image
}

// buildBuilder returns the flags with which the Dockerfile builds offline, on this machine's Go and its caches.
func buildBuilder(t *testing.T) []string {
	t.Helper()
	image := tag(t, "builder")
	run(t, "", "podman", "build", "--layers=false", "--tag", image, "testdata/builder")
	run(t, checkout, "go", "mod", "download")
	goEnv := func(name string) string { return strings.TrimSpace(run(t, "", "go", "env", name)) }
	return []string{
		"--build-arg", "BUILDER=" + image, "--pull=never", "--network=none", "--layers=false",
		"--build-arg", "BUILDPLATFORM=linux/" + runtime.GOARCH, // podman 4.3 does not set it.
		"--ulimit", "nofile=4096:4096", "--ulimit", "nproc=4096:4096",
		"--volume", goEnv("GOROOT") + ":/goroot:ro",
		"--volume", goEnv("GOMODCACHE") + ":/gomodcache:ro",
		"--volume", goEnv("GOCACHE") + ":/gocache",
	}
}

func buildImage(t *testing.T, builderFlags []string, arch string) string {
	t.Helper()
	image := tag(t, arch)
	run(t, checkout, "make", "image", "ENGINE=podman", "IMAGE="+image, "VERSION="+release,
		"IMAGE_FLAGS=--platform linux/"+arch+" "+strings.Join(builderFlags, " "))
	return image
}

func testImageConfig(t *testing.T, image, arch string) {
	var inspected [1]struct {
		Architecture, User string
		Size               int
	}
	must(t, json.Unmarshal([]byte(run(t, "", "podman", "image", "inspect", image)), &inspected))
	got := inspected[0]
	t.Logf("%d bytes", got.Size)
	if got.Architecture != arch || got.User != "65534:65534" || got.Size == 0 || got.Size > maxImageSize {
		t.Errorf("got %+v, want %s, the user nobody and at most %d bytes", got, arch, maxImageSize)
	}
}

func testImageFiles(t *testing.T, image string, machine elf.Machine) {
	container := strings.TrimSpace(run(t, "", "podman", "create", "--pull=never", image))
	archive := tar.NewReader(strings.NewReader(run(t, "", "podman", "export", container)))
	files := map[string][]byte{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		if header.Typeflag != tar.TypeDir {
			files[header.Name], err = io.ReadAll(archive)
			must(t, err)
		}
	}
	if got, want := slices.Sorted(maps.Keys(files)), []string{"etc/passwd", "podmeta"}; !slices.Equal(got, want) {
		t.Fatalf("the image holds %q, want %q", got, want)
	}

	binary, err := elf.NewFile(bytes.NewReader(files["podmeta"]))
	must(t, err)
	if binary.Machine != machine {
		t.Errorf("the binary is for %v, want %v", binary.Machine, machine)
	}
	if binary.Section(".interp") != nil {
		t.Error("the binary is not static")
	}
}

func testImageUnderHosts(t *testing.T, image string) {
	t.Run("knows its version", func(t *testing.T) {
		wantWords(t, run(t, "", "podman", "run", "--rm", "--network=none", image, "version"), release)
	})
	t.Run("kustomize build", func(t *testing.T) {
		dir := example(t, "team-labels")
		edit(t, dir, "podmeta.yaml", "exec:\n        path: podmeta", "container: {image: "+image+"}")
		wantResources(t, run(t, dir, "kustomize", "build", "--enable-alpha-plugins"), expected(t, dir))
	})
	t.Run("kpt fn render", func(t *testing.T) {
		dir := example(t, "team-labels")
		edit(t, dir, "Kptfile", "exec: podmeta", "image: "+image)
		wantRendered(t, dir, expected(t, dir), "kpt", "fn", "render", "--image-pull-policy", "never")
	})
	t.Run("kpt fn eval", func(t *testing.T) {
		dir := example(t, "agent-pool")
		wantRendered(t, dir, expected(t, dir),
			"kpt", "fn", "eval", "--image", image, "--image-pull-policy", "never", "--fn-config", "podmeta.yaml")
	})
	t.Run("kpt fn doc", func(t *testing.T) {
		wantWords(t, run(t, "", "kpt", "fn", "doc", "--image", image), "kind: PodMetadata", "Usage:")
	})
}
