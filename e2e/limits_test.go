//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

const podLines = "apiVersion: v1\nkind: Pod\nmetadata: {name: probe}\n"

// capped runs a pipeline with 1 GiB of memory and 20 seconds of processor time for each process.
func capped(t *testing.T, stdin, pipeline string) outcome {
	t.Helper()
	return try(t, "", stdin, "bash", "-o", "pipefail", "-c", "ulimit -d 1048576 -t 20; "+pipeline)
}

func TestInputPastALimitIsRefusedUnderACap(t *testing.T) {
	bomb := []string{podLines + "a0: &a0 [x, x, x, x, x, x, x, x]"}
	for i := 1; i < 40; i++ {
		bomb = append(bomb, fmt.Sprintf("a%d: &a%[1]d {<<: [%s]}", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8)))
	}
	const inject = "podmeta inject --label a=b"
	for name, c := range map[string]struct{ stdin, pipeline, says string }{
		"an alias bomb":       {strings.Join(bomb, "\n"), inject, "aliases expand"},
		"endless nesting":     {podLines + "a: " + strings.Repeat("[", 50<<20), inject, "depth"},
		"endless JSON":        {strings.Repeat(`{"a":`, 10<<20), inject, "depth"},
		"an endless stream":   {"", "podmeta </dev/zero", "larger than the limit"},
		"a cut-off workload":  {podLines + `spec: {containers: [{name: "pro`, inject, "the YAML is broken"},
		"a cut-off last line": {podLines + "spec:\n  containers:\n  - name: a\n    ima", inject, "the YAML is broken"},
	} {
		t.Run(name, func(t *testing.T) { capped(t, c.stdin, c.pipeline).want(t, 1, "[invalid-input]", c.says) })
	}
}

func TestLostOutputNeverEndsInSuccess(t *testing.T) {
	// More than a pipe holds, so that the write is still under way when the reader goes.
	pods := strings.Repeat("- {apiVersion: v1, kind: Pod}\n", 10_000)
	list := "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nfunctionConfig: {apiVersion: v1, kind: ConfigMap, data: {label.a: b}}\nitems:\n" + pods
	for _, command := range []string{"podmeta", "podmeta inject --label a=b", "podmeta list"} {
		capped(t, list, command+" >/dev/null").want(t, 0)
		capped(t, list, command+" >/dev/full").want(t, 1, "no space left")
		capped(t, list, command+" 1</dev/null").want(t, 1, "bad file descriptor")
		if got := capped(t, list, command+" | true"); got.code == 0 {
			t.Errorf("%s succeeded although its reader had gone", command)
		}
	}
}

func TestResultsNeverEmptyARedirectedFile(t *testing.T) {
	dir := folderOf(t, map[string]string{"pod.yaml": plainPod, "in.txt": "Error: no chart\n"})
	try(t, dir, "", "sh", "-c", "podmeta check --results in.txt <in.txt").want(t, 1, "would overwrite in.txt")
	for _, stream := range []string{"/dev/stdout >>log", "/dev/stderr 2>>log"} {
		wantWords(t, run(t, dir, "sh", "-c", "echo earlier >log && podmeta check . --results "+stream+" && cat log"), "earlier\n", "kind: ResourceList")
	}
}
