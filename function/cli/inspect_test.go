package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"podmeta.dev/podmeta/function/internal/finding"
)

func TestCheck(t *testing.T) {
	runAll(t, []command{
		{name: "sound templates", args: "check web.yaml job.yaml", stderr: []string{"checked 2 pod templates: no errors"}},
		{
			name: "a template as it stands, by its line in the stream", args: "check", stdin: job + "---\n" + webWith("shard: 1"),
			exit: 1, stderr: []string{"error [unquoted-value] Deployment shop/web: ", "(<stdin>:24)"},
		},
		{
			name: "a warning does not fail", args: "check", stdin: webWith("linkerd.io/inject: enabled"),
			stderr: []string{"warning [misplaced-key]"},
		},
		{name: "selector flags narrow it", args: "check --kind Job - job.yaml", stdin: webWith("shard: 1"), stderr: []string{"checked 1 pod template:"}},
		{name: "a change is due", args: "check -c podmeta.yaml .", exit: 1, stderr: []string{"error [pending-change] Deployment shop/web: ", "(web.yaml:12)"}},
		{
			name: "a failure ends with totals", args: "check --require-label team --require-label app=w.* --require-annotation owner - job.yaml",
			stdin: webWith("linkerd.io/inject: enabled"), exit: 1,
			stderr: []string{"checked 2 pod templates: 5 errors (missing-key: 5), 1 warning (misplaced-key: 1)"},
		},
		{name: "what is required is there", args: "check --require-label app ."},
		{name: "no change is due", args: "check -c podmeta.yaml", stdin: webWith("team: retail"), stderr: []string{"no errors"}},
		{
			name: "YAML that inject would not have parsed", args: "check", stdin: web + "---\napiVersion: v1\nkind: ConfigMap\ndata:\n  a: b: c\n",
			exit: 1, stderr: []string{"error [invalid-input]", "(<stdin>:20)"},
		},
	})
}

func TestList(t *testing.T) {
	runAll(t, []command{
		{name: "with a config", args: "list -c podmeta.yaml web.yaml job.yaml", stdout: `
KIND        NAMESPACE  NAME     COMPONENT  LIFECYCLE  FIELDS  RULES  AT
Deployment  shop       web      main       service    both    team   web.yaml:10
Job         -          migrate  main       batch      both    -      job.yaml:6
`[1:]},
		{name: "flags filter the rows", args: "list -c podmeta.yaml --lifecycle service .", stdout: `
KIND        NAMESPACE  NAME  COMPONENT  LIFECYCLE  FIELDS  RULES  AT
Deployment  shop       web   main       service    both    team   web.yaml:10
`[1:]},
		{name: "labels", args: "list -L example.com/team,none -L app --show-labels - job.yaml", stdin: webWith(`example.com/team: ""`), stdout: `
KIND        NAMESPACE  NAME     COMPONENT  LIFECYCLE  FIELDS  AT          TEAM  NONE  APP      LABELS
Deployment  shop       web      main       service    both    <stdin>:10  ""    -     web      app=web,example.com/team=
Job         -          migrate  main       batch      both    job.yaml:6  -     -     migrate  app=migrate
`[1:]},
		{name: "JSON", args: "list -c podmeta.yaml -o json web.yaml", stdout: `{
  "items": [
    {
      "apiVersion": "apps/v1",
      "kind": "Deployment",
      "namespace": "shop",
      "name": "web",
      "component": "main",
      "lifecycle": "service",
      "fields": "both",
      "rules": [
        "team"
      ],
      "labels": {
        "app": "web"
      },
      "file": "web.yaml",
      "line": 10
    }
  ]
}
`},
		{name: "no rows", args: "list -o json -l app=web .", stdout: "{\n  \"items\": []\n}\n", stderr: []string{"found no pod templates; -l reads the resources' own labels"}},
		{name: "pods that lack a field", args: "list", stdin: `
{apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: a}, spec: {cruiseControlConfig: {}}}
---
{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {name: b}, spec: {}}
---
{apiVersion: example.com/v1, kind: Runner, metadata: {name: c}, spec: {pod: {spec: {containers: []}}}}
---
{apiVersion: v1, kind: PodTemplate, metadata: {name: d}, template: {metadata: {labels: []}}}
---
{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: e}, spec: {}}
`, stdout: `
KIND           NAMESPACE  NAME  COMPONENT       LIFECYCLE  FIELDS         AT
KafkaCluster   -          a     cruise-control  service    annotations    <stdin>:2
Configuration  -          b     job             batch      none           <stdin>:4
Runner         -          c     main            service    by-shape       <stdin>:6
PodTemplate    -          d     main            service    broken         <stdin>:8
HelmRelease    -          e     service         service    post-renderer  <stdin>:10
HelmRelease    -          e     batch           batch      post-renderer  <stdin>:10
`[1:]},
		{name: "a bad selector", args: "list --name * web.yaml", exit: 1, stderr: []string{"not a regular expression"}},
	})
}

func TestEscapeSequencesStayText(t *testing.T) {
	const name, shown = `"web\e[2J\nerror"`, `web\x1b[2J\nerror`
	stdin := strings.Replace(web, "name: web", "name: "+name, 1)
	for _, c := range []command{
		{name: "in the table", args: "list", stdin: stdin},
		{name: "in a finding", args: "check --label a=b", stdin: stdin, exit: 1},
		{name: "in a suggestion", args: "check --name web", stdin: stdin},
	} {
		t.Run(c.name, func(t *testing.T) {
			stdout, stderr := c.run(t)
			expectParts(t, "the output", stdout+stderr, shown)
			if strings.Contains(stdout, "\x1b") {
				t.Errorf("stdout has an escape sequence: %q", stdout)
			}
		})
	}
}

func TestKubectlHabits(t *testing.T) {
	files := map[string]string{"job.yaml": strings.Replace(job, "name: migrate\n", "name: migrate\n  labels: {team: db}\n", 1)}
	for args, want := range map[string]string{
		"-n shop .":                     "web",
		"-l team=db .":                  "migrate",
		"--selector !team .":            "web",
		"-A -R -f job.yaml -f web.yaml": "migrate web",
		"--kind deployment .":           "web",
		"--kind DEPLOYMENT .":           "web",
		"--kind jobs .":                 "migrate",
		"--kind deploy,Job .":           "migrate web",
		"--kind d.* .":                  "",
	} {
		t.Run(args, func(t *testing.T) {
			stdout, _ := command{args: "list -o json " + args, files: files}.run(t)
			if got := namesIn(stdout, "items.#.name"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func namesIn(json, query string) string {
	var names []string
	for _, name := range gjson.Get(json, query).Array() {
		names = append(names, name.String())
	}
	return strings.Join(names, " ")
}

func TestFormatsHaveEveryFinding(t *testing.T) {
	const count = finding.Limit + 10
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("app/%d.yaml", i)] = strings.Replace(web, "name: web", fmt.Sprint("name: web", i), 1)
	}
	for format, each := range map[string]string{
		"text": "error [missing-key] ", "json": `"file": "app/`, "sarif": `"uri": "app/`, "github": "::error file=app/",
	} {
		t.Run(format, func(t *testing.T) {
			stdout, stderr := command{args: "check --require-label team -o " + format + " ./app", files: files, exit: 1}.run(t)
			if got := strings.Count(stdout, each); got != count {
				t.Errorf("stdout has %q %d times, want %d", each, got, count)
			}
			if want := "checked 60 pod templates: 60 errors (missing-key: 60)\n"; stderr != want {
				t.Errorf("stderr is %q, want %q", stderr, want)
			}
		})
	}
}

func TestFormatsNameThePlaceToEdit(t *testing.T) {
	for _, tc := range []struct {
		command
		want string
	}{
		{command{name: "a line and a column", args: "./web.yaml"}, "::error file=web.yaml,line=12,col=7,"},
		{command{name: "a chart's template", stdin: "---\n# Source: shop/templates/web.yaml\n" + web}, "::error file=shop/templates/web.yaml,title"},
		{
			command{name: "a chart in a subfolder", args: "--source-root charts", stdin: "---\n# Source: shop/templates/web.yaml\n" + web},
			"::error file=charts/shop/templates/web.yaml,title",
		},
		{command{name: "a file that cannot be read", args: "gone.yaml"}, "::error file=gone.yaml,title=podmeta invalid-input::"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.args, tc.exit = "check --require-label team -o github "+tc.args, 1
			stdout, _ := tc.run(t)
			expectParts(t, "stdout", stdout, tc.want)
		})
	}
}

func TestSourceRootMayBeAChartsOwnFolder(t *testing.T) {
	files := map[string]string{"chart/Chart.yaml": "name: shop\n", "chart/base/web.yaml": web}
	for source, want := range map[string]string{"shop/templates/web.yaml": "chart/templates/web.yaml", "base/web.yaml": "chart/base/web.yaml"} {
		stdin := "# Source: " + source + "\n" + web
		stdout, _ := command{args: "check --require-label team -o github --source-root chart", files: files, stdin: stdin, exit: 1}.run(t)
		expectParts(t, "stdout", stdout, "::error file="+want+",")
	}
}
