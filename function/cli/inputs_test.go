package cli_test

import "testing"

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
			name: "a second config in the file is not dropped", args: "inject -c two.yaml web.yaml",
			files: map[string]string{"two.yaml": teamConfig + "---\n" + teamConfig},
			exit:  1, stderr: []string{"error [invalid-config]", "two.yaml"},
		},
		{
			name: "a config's fault has its line", args: "inject -c typo.yaml web.yaml", files: map[string]string{"typo.yaml": teamConfig + "    lables: {}\n"},
			exit: 1, stderr: []string{`did you mean "labels"? (typo.yaml:10)`},
		},
	})
}
