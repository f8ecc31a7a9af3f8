package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"podmeta.dev/podmeta/function/cli"
)

const resourceList = `apiVersion: config.kubernetes.io/v1
kind: ResourceList
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {label.team: retail}}
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: probe
`

func TestCommandsPrint(t *testing.T) {
	for _, tc := range []struct {
		command
		want []string
	}{
		{command{name: "the function", stdin: resourceList}, []string{"name: probe\n    labels:\n      team: retail\n", "results:"}},
		{
			command{name: "the function, given plain manifests", stdin: web, exit: 1, stderr: []string{"podmeta inject"}},
			[]string{"kind: ResourceList", "invalid-input"},
		},
		{command{name: "the function, given nothing", exit: 1, stderr: []string{"empty"}}, []string{"invalid-input"}},
		{command{name: "help, as kpt asks for it", args: "--help", stdin: resourceList}, []string{"kind: PodMetadata", "Examples:", "inject"}},
		{command{name: "a command's help", args: "inject --help"}, []string{"Examples:", "--pod-label-selector", "--diff"}},
		{command{name: "version", args: "version"}, []string{"podmeta "}},
		{command{name: "the version flag", args: "--version"}, []string{"podmeta "}},
		{command{name: "a completion script", args: "completion bash"}, []string{"__start_podmeta"}},
		{command{name: "completion of a lifecycle", args: "__complete list --lifecycle="}, []string{"batch\nservice\n"}},
		{command{name: "completion of a format", args: "__complete check --output="}, []string{"sarif\ngithub\n"}},
		{command{name: "completion of a kind", args: "__complete list --kind="}, []string{"\nDeployment\n"}},
		{command{name: "completion of on-conflict", args: "__complete inject --on-conflict="}, []string{"overwrite\nkeep\nfail\n"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			stdout, _ := tc.run(t)
			expectParts(t, "stdout", stdout, tc.want...)
		})
	}
}

func TestSchemaIsJSON(t *testing.T) {
	stdout, _ := command{args: "schema"}.run(t)
	var schema struct{ Title string }
	if err := json.Unmarshal([]byte(stdout), &schema); err != nil || schema.Title != "PodMetadata" {
		t.Errorf("got the title %q and the error %v", schema.Title, err)
	}
}

func TestBadCommandLines(t *testing.T) {
	runAll(t, []command{
		{name: "an unknown command", args: "injct", exit: 1, stderr: []string{"injct", "inject"}},
		{name: "an unknown flag", args: "inject --lable a=b", exit: 1, stderr: []string{"--lable", "podmeta inject --help"}},
		{name: "an argument too many", args: "schema now", exit: 1, stderr: []string{"now"}},
		{name: "nothing to do", args: "inject web.yaml", exit: 1, stderr: []string{"nothing to do", "--label"}},
		{name: "a selector with nothing to do", args: "inject -c podmeta.yaml --kind Job job.yaml", exit: 1, stderr: []string{"nothing to do"}},
		{name: "a label without a value", args: "inject --label team web.yaml", exit: 1, stderr: []string{"KEY=VALUE"}},
		{name: "an unset variable as a value", args: "inject --label team= web.yaml", exit: 1, stderr: []string{"error [empty-value]"}},
		{name: "an unset variable as a selector", args: "inject --label a=b --name= web.yaml", exit: 1, stderr: []string{"name", "empty"}},
		{name: "one label twice", args: "inject --label a=b --label a=c web.yaml", exit: 1, stderr: []string{"twice"}},
		{name: "one selector flag twice", args: "inject --label a=b --kind Job --kind Pod job.yaml", exit: 1, stderr: []string{"kind", "twice"}},
		{name: "an unset variable as a config", args: "check --config= web.yaml", exit: 1, stderr: []string{"--config", "empty"}},
		{name: "two keys in one flag", args: "check --require-label a,b .", exit: 1, stderr: []string{"repeat the flag"}},
		{name: "writing to stdin", args: "inject --label a=b -w", stdin: web, exit: 1, stderr: []string{"cannot edit stdin"}},
		{name: "writing a diff", args: "inject --label a=b -w --diff .", exit: 1, stderr: []string{"not both"}},
		{name: "results among manifests", args: "inject --label a=b --results - .", exit: 1, stderr: []string{"needs stdout"}},
		{name: "results among findings", args: "check -o json --results - .", exit: 1, stderr: []string{"need stdout"}},
		{name: "an unknown format", args: "check -o yaml .", exit: 1, stderr: []string{"text, json, sarif, github"}},
		{name: "a kustomization to build", args: "check -k prod", exit: 1, stderr: []string{"kustomize build prod | podmeta check"}},
		{name: "an unknown choice", args: "inject --label a=b --on-conflict skip web.yaml", exit: 1, stderr: []string{"overwrite, keep, fail"}},
		{name: "results that cannot be written", args: "inject --label a=b --results gone/out.yaml web.yaml", exit: 1, stderr: []string{"gone/out.yaml"}},
	})
}

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestLostOutputIsAFailure(t *testing.T) {
	for _, c := range []command{
		{name: "the function", stdin: resourceList},
		{name: "inject", args: "inject --label a=b", stdin: web},
		{name: "a diff", args: "inject --label a=b --diff", stdin: web},
		{name: "list", args: "list", stdin: web},
		{name: "a list in JSON", args: "list -o json", stdin: web},
		{name: "findings", args: "check -o text --require-label team", stdin: web},
		{name: "SARIF", args: "check -o sarif", stdin: web},
		{name: "results", args: "check --results -", stdin: web},
		{name: "schema", args: "schema"},
		{name: "version", args: "version"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var stderr bytes.Buffer
			if exit := cli.Run(argsOf(c.args), strings.NewReader(c.stdin), fullDisk{}, &stderr); exit != 1 {
				t.Errorf("exit code %d, want 1", exit)
			}
			expectParts(t, "stderr", stderr.String(), errFull.Error())
		})
	}
}
