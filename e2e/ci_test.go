//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"podmeta.dev/podmeta/internal/manual"
)

// fileInManual returns the block of docs/ci.md that starts with a file's name.
func fileInManual(t *testing.T, name string) string {
	t.Helper()
	pages, err := manual.Read(checkout, "docs/ci.md")
	must(t, err)
	for _, block := range pages[0].Blocks {
		if strings.HasPrefix(block.Text, "# "+name+"\n") {
			return block.Text
		}
	}
	t.Fatalf("docs/ci.md does not show %s", name)
	return ""
}

func TestActionlintPassesTheWorkflow(t *testing.T) {
	workflow := fileInManual(t, "podmeta-workflow.yaml")
	if got := try(t, "", workflow, "actionlint", "-"); got.code != 0 {
		t.Errorf("%s%s", got.stdout, got.stderr)
	}
	misspelt := strings.Replace(workflow, "go-version-file", "go-version-fil", 1)
	wantWords(t, try(t, "", misspelt, "actionlint", "-").stdout, "go-version-fil")
}

// commitAll makes a folder a git repository with one commit, whose hash it returns.
func commitAll(t *testing.T, dir string) string {
	t.Helper()
	run(t, dir, "git", "init", "--quiet")
	run(t, dir, "git", "add", "--all")
	run(t, dir, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=test")
	return strings.TrimSpace(run(t, dir, "git", "rev-parse", "HEAD"))
}

func TestPreCommitRunsTheHooks(t *testing.T) {
	// pre-commit clones, so it needs a commit of the checkout as it is now.
	hooks := t.TempDir()
	run(t, checkout, "sh", "-c", `git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$0"`, hooks)
	config := strings.NewReplacer("PODMETA_URL", "file://"+hooks, "PODMETA_COMMIT", commitAll(t, hooks)).Replace(fileInManual(t, ".pre-commit-config.yaml"))
	t.Setenv("PRE_COMMIT_HOME", t.TempDir())
	// pre-commit sets a GOPATH of its own, into which it would download every module again.
	t.Setenv("GOMODCACHE", strings.TrimSpace(run(t, "", "go", "env", "GOMODCACHE")))

	dir := example(t, "istio-jobs")
	write(t, dir, ".pre-commit-config.yaml", config)
	commitAll(t, dir)

	first := try(t, dir, "", "pre-commit", "run", "--all-files")
	first.want(t, 1)
	wantWords(t, first.stdout, "files were modified by this hook", "error [missing-key] Job shop/migrate")
	wantResources(t, read(t, dir, "resources.yaml"), parse(t, read(t, dir, "expected.yaml")))

	edit(t, dir, "resources.yaml", "\n      labels:\n        sidecar", "\n      labels:\n        app: migrate\n        sidecar")
	run(t, dir, "git", "add", "--all")
	run(t, dir, "pre-commit", "run", "--all-files")
}
