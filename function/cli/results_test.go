package cli_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

func TestResultsFile(t *testing.T) {
	for _, tc := range []struct {
		command
		want []string
	}{
		{command{name: "on success", args: "inject --label a=b --results out.yaml job.yaml"}, []string{"summary", "immutable-template job.yaml:6"}},
		{command{name: "on failure", args: "check --label a=b --results out.yaml web.yaml", exit: 1}, []string{"summary", "pending-change web.yaml:12"}},
		{command{name: "on unreadable input", args: "check --results out.yaml gone.yaml", exit: 1}, []string{"invalid-input gone.yaml:"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.run(t)
			var list struct{ Results framework.Results }
			if err := yaml.Unmarshal([]byte(contentOf(t, "out.yaml")), &list); err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, r := range list.Results {
				line := r.Tags["check"]
				if r.File != nil {
					line += " " + r.File.Path + ":" + r.Tags["line"]
				}
				got = append(got, line)
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("results (-want +got):\n%s", diff)
			}
		})
	}
}

func TestResultsOnStdout(t *testing.T) {
	for _, args := range []string{"check --results - .", "inject --label a=b --write --results - ."} {
		stdout, _ := command{args: args}.run(t)
		expectParts(t, "stdout", stdout, "kind: ResourceList\n", "check: summary")
	}
}

func TestResultsReplaceOnlyWhatIsNoManifest(t *testing.T) {
	files := map[string]string{"values.yaml": "replicas: 1\n", "bad.txt": "\ta: b\n"}
	for target, args := range map[string]string{
		"web.yaml": "./web.yaml", "job.yaml": "web.yaml", "podmeta.yaml": "-c podmeta.yaml web.yaml", "values.yaml": ".", "bad.txt": "bad.txt",
	} {
		t.Run(target, func(t *testing.T) {
			command{args: "version", files: files}.run(t)
			before := contentOf(t, target)
			command{args: "check --results " + target + " " + args, exit: 1, stderr: []string{"would overwrite " + target}}.again(t)
			if after := contentOf(t, target); after != before {
				t.Errorf("the file became:\n%s", after)
			}
		})
	}
	command{args: "check --results old.txt .", files: map[string]string{"old.txt": "\tanything\n"}}.run(t)
}

func TestAResultsFileIsNoInput(t *testing.T) {
	want, _ := command{args: "inject --label a=b --results out.yaml ."}.run(t)
	for _, paths := range []string{".", "job.yaml out.yaml web.yaml"} {
		if got, _ := (command{args: "inject --label a=b --results out.yaml " + paths}).again(t); got != want {
			t.Errorf("%s gives:\n%s", paths, got)
		}
	}
}

func TestResultsReplaceNothingThatSteersTheRun(t *testing.T) {
	files := map[string]string{
		"kustomization.yaml": "replacements: [{path: copy.yaml}]\n", "copy.yaml": "- targets: []\n",
		"app/Kustomization": "resources: []\n", ".krmignore": "old/\n", "Kptfile": "", "Chart.yaml": "name: shop\n",
	}
	for target, text := range files {
		t.Run(target, func(t *testing.T) {
			command{args: "check --results " + target + " web.yaml", files: files, exit: 1, stderr: []string{"would overwrite " + target}}.run(t)
			if after := contentOf(t, target); after != text {
				t.Errorf("the file became:\n%s", after)
			}
		})
	}
}
