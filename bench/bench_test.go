//go:build unix

package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// tiny keeps the tests quick.
var tiny = inputs{shops: 2, files: 70, releases: 3, deployments: 3}

func newRunner(t *testing.T) runner {
	t.Helper()
	r := runner{bin: t.TempDir(), runs: 1}
	if err := r.build(); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestBenchmark(t *testing.T) {
	r := newRunner(t)

	for _, each := range slices.Concat(tiny.mainRows(), tiny.featureRows()) {
		t.Run(each.name, func(t *testing.T) {
			jobs := each.jobs()
			ours := r.mustRun(t, jobs[0])
			if peerOf(jobs[1]) != "yq" {
				wantSameTemplates(t, ours, r.mustRun(t, jobs[1]))
			}
		})
	}
	for _, s := range slices.Concat(awkwardShapes(), largeShapes()) {
		t.Run(s.name, func(t *testing.T) { r.mustRun(t, s.job(3)) })
	}
	t.Run("a table has a line for each row that worked", func(t *testing.T) {
		idle := shape{"idle", "", 3, func(n int) job { return changes(n+1, "", each(n, smallDeployment)) }}
		var printed strings.Builder
		err := growth([]shape{idle, manyDeployments}, func(shape) int { return 100 }).print(&printed, r)
		if err == nil || !strings.HasPrefix(err.Error(), "idle: ") {
			t.Errorf("got the error %v, want one about idle", err)
		}
		lines := strings.Split(strings.TrimSpace(printed.String()), "\n")
		if len(lines) != 3 || !strings.HasPrefix(lines[2], "| `deployments` | 1,000 small Deployments") || strings.Count(lines[2], "|") != strings.Count(lines[1], "|") {
			t.Errorf("got the table\n%s", &printed)
		}
	})
	t.Run("files are restored between runs", func(t *testing.T) {
		twice := runner{bin: r.bin, runs: 2}
		write := tiny.onFolder(true)[0].verifiedBy(says("changed 24 pod templates"))
		if err := comparison([]row{{"write", "", func() []job { return []job{write, write} }}}).print(io.Discard, twice); err != nil {
			t.Error(err)
		}
	})
}

// mustRun runs a job, makes sure that it would not pass with a quarter of its output, and returns its stdout.
func (r runner) mustRun(t *testing.T, j job) string {
	t.Helper()
	dir := t.TempDir()
	if err := j.writeFiles(dir); err != nil {
		t.Fatal(err)
	}
	_, out, err := r.run(j, dir)
	if err != nil {
		t.Fatalf("%v: %v", j.command, err)
	}
	if j.verify(output{stdout: out.stdout[:len(out.stdout)/4]}) == nil {
		t.Errorf("%v: a quarter of the output passes for complete", j.command)
	}
	return out.stdout
}

func wantSameTemplates(t *testing.T, ours, theirs string) {
	t.Helper()
	if got, want := labelled(t, ours), labelled(t, theirs); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("podmeta labelled %v, and its peer %v", got, want)
	}
}

// labelled names the resources whose spec.template has the label and the annotation.
func labelled(t *testing.T, output string) []string {
	t.Helper()
	items, err := (&kio.ByteReader{Reader: strings.NewReader(output)}).Read()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, item := range items {
		template, err := item.Pipe(yaml.Lookup("spec", "template"))
		if err != nil {
			t.Fatal(err)
		}
		if template != nil && template.GetLabels()["team"] == "x" && template.GetAnnotations()["example.com/owner"] == "platform" {
			names = append(names, item.GetNamespace()+"/"+item.GetName())
		}
	}
	slices.Sort(names)
	return names
}
