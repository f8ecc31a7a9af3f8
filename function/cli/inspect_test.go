package cli_test

import (
	"strings"
	"testing"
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
		{name: "with selector flags", args: "list --lifecycle batch job.yaml", stdout: `
KIND  NAMESPACE  NAME     COMPONENT  LIFECYCLE  FIELDS  RULES    AT
Job   -          migrate  main       batch      both    (flags)  job.yaml:6
`[1:]},
		{name: "pods that lack a field", args: "list", stdin: `
{apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: a}, spec: {cruiseControlConfig: {}}}
---
{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {name: b}, spec: {}}
---
{apiVersion: example.com/v1, kind: Runner, metadata: {name: c}, spec: {pod: {spec: {containers: []}}}}
---
{apiVersion: v1, kind: PodTemplate, metadata: {name: d}, template: {metadata: {labels: []}}}
`, stdout: `
KIND           NAMESPACE  NAME  COMPONENT       LIFECYCLE  FIELDS       AT
KafkaCluster   -          a     cruise-control  service    annotations  <stdin>:2
Configuration  -          b     job             batch      none         <stdin>:4
Runner         -          c     main            service    by-shape     <stdin>:6
PodTemplate    -          d     main            service    broken       <stdin>:8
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
