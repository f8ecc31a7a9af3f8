package cli_test

import (
	"strings"
	"testing"
)

var opsConfig = strings.NewReplacer("platform", "ops", "retail", "ops").Replace(teamConfig)

func TestInputs(t *testing.T) {
	runAll(t, []command{
		{
			name: "a folder is read at any depth, without what is hidden or not for the cluster", args: "inject -c app/podmeta.yaml app",
			files: map[string]string{
				"app/base/job.yml":       job,
				"app/web.yaml":           web,
				"app/podmeta.yaml":       teamConfig,
				"app/Kptfile":            "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: app}\n",
				"app/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [web.yaml]\n",
				"app/values.yaml":        "replicaCount: 3\n",
				"app/empty.yaml":         "",
				"app/README.md":          "# {",
				"app/.old/web.yaml":      web,
				"app/.draft.yaml":        web,
			},
			stdout: job + "---\n" + webWith("team: retail"),
		},
		{
			name: "a .krmignore holds for its own package", args: "inject -c podmeta.yaml app",
			files: map[string]string{
				"app/.krmignore":               "# Not KRM.\r\nchart/\r\n*.old.yaml\r\n",
				"app/chart/templates/web.yaml": "{{- if .Values.web }}\n" + web,
				"app/sub/.krmignore":           "web.yaml\n",
				"app/sub/Kptfile":              "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: sub}\n",
				"app/sub/job.old.yaml":         job,
				"app/sub/web.yaml":             web,
				"app/team/web.old.yaml":        web,
				"app/web.yaml":                 web,
			},
			stdout: job + "---\n" + webWith("team: retail"),
		},
		{
			name: "a .krmignore holds for a file that is named", args: "inject -c podmeta.yaml web.yaml",
			files: map[string]string{".krmignore": "web.yaml\n"}, exit: 1, stderr: []string{"no manifests in web.yaml; skipped 1 path that a .krmignore lists"},
		},
		{
			name: "a broken .krmignore", args: "inject --label a=b .", files: map[string]string{".krmignore": "/\n"},
			exit: 1, stderr: []string{"error [invalid-input]", "a pattern has no name", ".krmignore"},
		},
		{
			name: "a file that is named is printed, whatever it holds", args: "inject -c podmeta.yaml values.txt web.yaml",
			files:  map[string]string{"values.txt": "replicaCount: 3\n"},
			stdout: "replicaCount: 3\n---\n" + webWith("team: retail"),
		},
		{name: "a file is read once", args: "inject -c podmeta.yaml web.yaml ./web.yaml .", stdout: webWith("team: retail") + "---\n" + job},
		{name: "a dash is stdin", args: "inject -c podmeta.yaml job.yaml -", stdin: web, stdout: job + "---\n" + webWith("team: retail")},
		{
			name: "selectors are compared across files", args: "inject --label app=other job.yaml service.json",
			files: map[string]string{"service.json": `{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "s"}, "spec": {"selector": {"app": "migrate"}}}`},
			exit:  1, stderr: []string{"error [selector-lost] Job migrate: ", "Service s"},
		},
		{
			name: "a folder without manifests", args: "inject --label a=b docs", files: map[string]string{"docs/index.md": "# Shop"},
			exit: 1, stderr: []string{"no manifests in docs"},
		},
		{name: "every missing file is named", args: "inject --label a=b a.yaml web.yaml b.yaml", exit: 1, stderr: []string{"a.yaml", "b.yaml"}},
		{
			name: "a broken file in a folder", args: "inject --label a=b .", files: map[string]string{"bad.yaml": job + "\tspec: x\n"},
			exit: 1, stderr: []string{"error [invalid-input]", "bad.yaml:"},
		},
		{name: "a flag that is not UTF-8", args: "inject --annotation owner=Jos\xe9 web.yaml", exit: 1, stderr: []string{"error [invalid-config]", "must be UTF-8"}},
		{name: "a missing config", args: "inject -c gone.yaml web.yaml", exit: 1, stderr: []string{"error [invalid-config]", "gone.yaml"}},
		{
			name: "an empty config shows an example", args: "check -c empty.yaml web.yaml", files: map[string]string{"empty.yaml": "# Later.\n"},
			exit: 1, stderr: []string{"empty.yaml", "kind: PodMetadata"},
		},
		{
			name: "configs run in order", args: "inject -c podmeta.yaml -c ops.yaml web.yaml",
			files: map[string]string{"ops.yaml": opsConfig}, stdout: webWith("team: ops"),
		},
		{
			name: "several configs in a file", args: "inject -c two.yaml web.yaml",
			files: map[string]string{"two.yaml": opsConfig + "---\n# Nothing.\n---\n" + teamConfig}, stdout: webWith("team: retail"),
		},
		{
			name: "a fault in a file's second config has its line", args: "inject -c two.yaml web.yaml",
			files: map[string]string{"two.yaml": teamConfig + "---\n" + opsConfig + "    lables: {}\n"},
			exit:  1, stderr: []string{"error [invalid-config] PodMetadata ops: ", "(two.yaml:20)"},
		},
		{
			name: "a config's fault has its line", args: "inject -c typo.yaml web.yaml", files: map[string]string{"typo.yaml": teamConfig + "    lables: {}\n"},
			exit: 1, stderr: []string{`did you mean "labels"? (typo.yaml:10)`},
		},
	})
}

func TestNothingToLookAtIsAnError(t *testing.T) {
	for name, text := range map[string]string{
		"nothing":       "",
		"an error text": "Error: chart \"shop\" not found\n",
		"an empty List": "apiVersion: v1\nkind: List\nitems: []\n",
		"only a config": teamConfig,
	} {
		for _, verb := range []string{"check", "list", "inject --label a=b"} {
			commands := []command{{name: verb + " in a file", args: verb + " in.yaml", files: map[string]string{"in.yaml": text}}}
			if text != "" || !strings.HasPrefix(verb, "inject") {
				commands = append(commands, command{name: verb + " on stdin", args: verb, stdin: text})
			}
			for i := range commands {
				commands[i].exit, commands[i].stderr = 1, []string{"error [invalid-input] there are no "}
			}
			t.Run(name, func(t *testing.T) { runAll(t, commands) })
		}
	}
	const blank = "---\n# Source: shop/templates/web.yaml\n\n"
	runAll(t, []command{
		{name: "but inject passes on a chart that renders nothing", args: "inject --label a=b", stdin: blank, stdout: blank, stderr: []string{"warning ["}},
		{name: "and resources without pods pass", args: "check", stdin: "{apiVersion: v1, kind: Service, metadata: {name: s}}"},
	})
}

func TestWhatAFolderHolds(t *testing.T) {
	runAll(t, []command{
		{
			name: "a chart is skipped and counted", args: "check .",
			files: map[string]string{
				"shop/Chart.yaml": "apiVersion: v2\nname: shop\n", "shop/values.yaml": "kind: DaemonSet\nreplicas: 1\n", "shop/templates/web.yaml": "{{- if .Values.web }}\n",
			},
			stderr: []string{"checked 2 pod templates: no errors; skipped the templates of 1 Helm chart (shop): render"},
		},
		{
			name: "a workload without an apiVersion is not dropped", args: "check app",
			files: map[string]string{"app/job.yaml": strings.TrimPrefix(job, "apiVersion: batch/v1\n"), "app/values.yaml": "kind: DaemonSet\n"},
			exit:  1, stderr: []string{"(app/job.yaml:", "1 error (malformed-workload: 1)"},
		},
		{
			name: "a JSON array of resources is refused", args: "check .", files: map[string]string{"pods.json": `[{"apiVersion": "v1", "kind": "Pod"}]`},
			exit: 1, stderr: []string{"error [invalid-input]", "pods.json"},
		},
		{name: "another JSON array is passed over", args: "check .", files: map[string]string{"patch.json": `[{"op": "remove", "path": "/spec"}]`}},
	})
}

func TestAFileOfReplacementsMayHoldOneOrAList(t *testing.T) {
	const replacement = `{targets: [{select: {name: web}, fieldPaths: ["spec.template.metadata.labels.[sidecar.istio.io/inject]"]}]}`
	for text, isReported := range map[string]bool{replacement: false, "- {}\n- text\n- " + replacement: false, "[]": true} {
		_, stderr := command{args: "check web.yaml", files: map[string]string{
			"kustomization.yaml": "{resources: [web.yaml], replacements: [{path: copy.yaml}]}",
			"copy.yaml":          text,
			"web.yaml":           webWith("sidecar.istio.io/inject: LATER"),
		}}.run(t)
		if strings.Contains(stderr, "[unusable-value]") != isReported {
			t.Errorf("with %s, check prints:\n%s", text, stderr)
		}
	}
}
