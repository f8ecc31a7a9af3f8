package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if diff := cmp.Diff(want, contentOf(t, path)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

func TestWriteTouchesOnlyFilesWithAnEdit(t *testing.T) {
	command{args: "version"}.run(t)
	before, _ := os.Stat("job.yaml")
	if stdout, _ := (command{args: "inject -c podmeta.yaml -w .", stderr: []string{"; wrote 1 file\n"}}).again(t); stdout != "" {
		t.Errorf("stdout has %q", stdout)
	}
	expectContent(t, "web.yaml", webWith("team: retail"))
	if after, _ := os.Stat("job.yaml"); !os.SameFile(before, after) {
		t.Error("job.yaml was replaced")
	}
	command{args: "inject -c podmeta.yaml -w .", stderr: []string{"changed no pod template; wrote 0 files"}}.again(t)
}

func TestAfterAnErrorNoFileIsWritten(t *testing.T) {
	command{args: "inject --label app=other -w .", exit: 1, stderr: []string{"no file was written: 1 error (own-selector: 1)"}}.run(t)
	expectContent(t, "job.yaml", job)
}

const policyConfig = `apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata: {name: platform}
spec:
  admission: {}
  rules:
  - labels: {team: retail}
`

func bucket(name string) string {
	return "apiVersion: terraform.core.oam.dev/v1beta2\nkind: Configuration\nmetadata: {name: " + name + ", namespace: infra}\nspec: {}\n"
}

func expectPolicies(t *testing.T, path string, want int) {
	t.Helper()
	if got := strings.Count(contentOf(t, path), "kind: MutatingAdmissionPolicyBinding"); got != want {
		t.Errorf("%s has %d policies, want %d", path, got, want)
	}
}

func TestThePolicyFileIsKeptCurrent(t *testing.T) {
	const policies = "infra/podmeta-policies.yaml"
	files := map[string]string{
		"infra/a.yaml": bucket("a"), "infra/b.yaml": bucket("b"), "podmeta.yaml": policyConfig,
		"ops.yaml":  strings.Replace(policyConfig, "retail", "ops", 1),
		"none.yaml": strings.Replace(policyConfig, "- labels", "- selectors: [{kind: Job}]\n    labels", 1),
	}
	command{args: "inject -c podmeta.yaml -w infra/a.yaml", files: files, stderr: []string{policies + " is new"}}.run(t)
	expectPolicies(t, policies, 1)

	// The file counts although it is not named, and a's policy raises no alarm.
	for _, args := range []string{"inject -c podmeta.yaml -w infra/b.yaml", "check -c podmeta.yaml infra/b.yaml"} {
		if _, stderr := (command{args: args}).again(t); strings.Contains(stderr, "warning") {
			t.Errorf("%s printed:\n%s", args, stderr)
		}
	}
	expectPolicies(t, policies, 2)

	for _, step := range []struct {
		config string
		want   int
	}{{"ops.yaml", 2}, {"none.yaml", 0}, {"podmeta.yaml", 2}} {
		command{args: "check -c " + step.config + " infra", exit: 1}.again(t)
		command{args: "inject -c " + step.config + " -w infra"}.again(t)
		command{args: "check -c " + step.config + " infra"}.again(t)
		expectPolicies(t, policies, step.want)
	}
}

func TestAPolicyIsUpdatedInTheFileThatHoldsIt(t *testing.T) {
	files := map[string]string{"podmeta.yaml": policyConfig, "ops.yaml": strings.Replace(policyConfig, "retail", "ops", 1)}
	old, _ := command{args: "inject -c podmeta.yaml", stdin: bucket("a"), files: files}.run(t)
	files["infra/all.yaml"] = asOnWindows(old)
	command{args: "inject -c ops.yaml -w infra", files: files, stderr: []string{"wrote 1 file\n"}}.run(t)
	expectContent(t, "infra/all.yaml", asOnWindows(strings.ReplaceAll(old, "retail", "ops")))
}

func asOnWindows(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }

func TestNewPoliciesFollowTheLinesOfTheirFile(t *testing.T) {
	files := map[string]string{"podmeta.yaml": policyConfig, "a.yaml": bucket("a"), "podmeta-policies.yaml": asOnWindows("# Ours.\n# No end.")}
	stream, _ := command{args: "inject -c podmeta.yaml a.yaml", files: files}.run(t)
	command{args: "inject -c podmeta.yaml -w a.yaml"}.again(t)
	expectContent(t, "podmeta-policies.yaml", asOnWindows("# Ours.\n# No end.\n"+strings.TrimPrefix(stream, bucket("a"))))
}
