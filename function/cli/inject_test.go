package cli_test

import (
	"strings"
	"testing"
)

func TestInject(t *testing.T) {
	runAll(t, []command{
		{
			name: "a config", args: "inject -c podmeta.yaml web.yaml job.yaml",
			stdout: webWith("team: retail") + "---\n" + job,
			stderr: []string{"changed 1 pod template (Deployment: 1)", "restart"},
		},
		{
			name: "flags alone, on stdin", args: "inject --label version=1.10", stdin: web + "---\n" + job,
			stdout: webWith(`version: "1.10"`) + "---\n" + job + `        version: "1.10"` + "\n",
			stderr: []string{"changed 2 pod templates (Deployment: 1, Job: 1)"},
		},
		{
			name: "flags are the last rule", args: "inject -c podmeta.yaml --label team=ops web.yaml",
			stdout: webWith("team: ops"),
		},
		{
			name: "selector flags hold for the flags' rule only", args: "inject -c podmeta.yaml --lifecycle batch --label once=x web.yaml job.yaml",
			stdout: webWith("team: retail") + "---\n" + job + "        once: x\n",
		},
		{
			name: "an annotation's value may hold equals signs and commas", args: "inject --annotation query=a=1,b=2 job.yaml",
			stdout: job + "      annotations:\n        query: \"a=1,b=2\"\n",
		},
		{
			name: "on-conflict", args: "inject --label app=other --on-conflict keep web.yaml",
			stdout: web, stderr: []string{"changed no pod template"},
		},
		{
			name: "default-namespace", args: "inject --default-namespace ops --namespace ops --label once=x web.yaml job.yaml",
			stdout: web + "---\n" + job + "        once: x\n",
		},
		{
			name: "a ConfigMap as the config", args: "inject -c short.yaml web.yaml",
			files:  map[string]string{"short.yaml": "{apiVersion: v1, kind: ConfigMap, data: {label.team: ops}}"},
			stdout: webWith("team: ops"),
		},
		{
			name: "a warning does not stop the output", args: "inject --name wep --label a=b web.yaml",
			stdout: web, stderr: []string{"warning [no-match]", `did you mean "web"?`},
		},
		{
			name: "verbose shows each key", args: "inject -v --label team=ops web.yaml",
			stdout: webWith("team: ops"), stderr: []string{"info [change] Deployment shop/web: ", "info [summary]"},
		},
		{
			name: "an error leaves stdout empty", args: "inject --label app=other job.yaml web.yaml",
			exit: 1, stderr: []string{"error [own-selector] Deployment shop/web: ", "(web.yaml:13)"},
		},
		{
			name: "a diff", args: "inject -c podmeta.yaml --diff web.yaml job.yaml",
			stdout: `--- a/web.yaml
+++ b/web.yaml
@@ -11,5 +11,6 @@
     metadata:
       labels:
         app: web   # selected
+        team: retail
     spec:
       containers: [{name: web}]
`,
		},
		{name: "a diff of nothing", args: "inject --label app=web --diff web.yaml"},
		{name: "an error leaves the diff empty", args: "inject --label app=other --diff web.yaml job.yaml", exit: 1},
	})
}

func TestInjectChangesNoFileAndPrintsNoInfos(t *testing.T) {
	_, stderr := command{args: "inject --label team=ops job.yaml"}.run(t)
	if got := contentOf(t, "job.yaml"); got != job {
		t.Errorf("the file became:\n%s", got)
	}
	if strings.Count(stderr, "\n") != 1 {
		t.Errorf("want only the tally on stderr, got:\n%s", stderr)
	}
}

func TestInjectAddsPolicies(t *testing.T) {
	files := map[string]string{
		"bucket.yaml":  "{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {name: bucket, namespace: infra}, spec: {}}\n",
		"podmeta.yaml": teamConfig + "  admission: {}\n",
	}
	for name, tc := range map[string]struct{ flag, want string }{
		"to the stream": {"", "\nkind: MutatingAdmissionPolicyBinding\n"},
		"to the diff":   {"--diff", "\n+kind: MutatingAdmissionPolicyBinding\n"},
	} {
		t.Run(name, func(t *testing.T) {
			stdout, _ := command{args: "inject -c podmeta.yaml --label a=b bucket.yaml " + tc.flag, files: files, stderr: []string{"2 written"}}.run(t)
			expectParts(t, "stdout", stdout, tc.want)
			if strings.Contains(stdout, "config.kubernetes.io/") {
				t.Errorf("plain manifests carry a host's annotations:\n%s", stdout)
			}
		})
	}
}

func TestTheClosingLineSaysWhatApplyingDoes(t *testing.T) {
	const restarts, replaced = "; applying this restarts the pods of long-running workloads", "; any Job that exists must be replaced, since its template is immutable"
	for stdin, want := range map[string]string{
		web:                 "changed 1 pod template (Deployment: 1)" + restarts,
		job:                 "changed 1 pod template (Job: 1)" + replaced,
		web + "---\n" + job: "changed 2 pod templates (Deployment: 1, Job: 1)" + restarts + replaced,
		strings.Replace(job, "name:", "generateName:", 1):                                             "changed 1 pod template (Job: 1)",
		"{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i}]}}": "changed 1 pod template (Pod: 1)",
	} {
		if _, stderr := (command{args: "inject --label a=b", stdin: stdin}).run(t); stderr != want+"\n" {
			t.Errorf("got %q, want %q", stderr, want)
		}
	}
}
