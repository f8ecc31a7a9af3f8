package check_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"podmeta.dev/podmeta/function/cli"
)

// These tests need several files that define the same object, which the cases in function/testdata cannot express.

// enter makes a folder of files the working directory.
func enter(t *testing.T, files map[string]string) {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
}

func run(args ...string) (output string, failed bool) {
	var text strings.Builder
	code := cli.Run(args, strings.NewReader(""), &text, &text)
	return text.String(), code != 0
}

// checkFiles returns the findings that `podmeta check` prints for a folder, and wants it to pass.
func checkFiles(t *testing.T, files map[string]string) []string {
	t.Helper()
	enter(t, files)
	output, failed := run("check", ".")
	if failed {
		t.Fatalf("the check failed:\n%s", output)
	}
	var findings []string
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "warning [") {
			findings = append(findings, line)
		}
	}
	return findings
}

func wantFindings(t *testing.T, got []string, texts ...string) {
	t.Helper()
	if len(got) != len(texts) {
		t.Fatalf("got %q, want findings that say %q", got, texts)
	}
	for i, text := range texts {
		if !strings.Contains(got[i], text) {
			t.Errorf("got %q, want it to say %q", got[i], text)
		}
	}
}

func webWithAnnotations(annotations string) string {
	return `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: ` + annotations + `}
    spec: {serviceAccountName: web, containers: [{name: web, image: web}]}
`
}

func TestKnownKeysOfAPatchedWorkload(t *testing.T) {
	files := map[string]string{
		"base/web.yaml":     webWithAnnotations("{backup.velero.io/backup-volumes: data}"),
		"base/account.yaml": "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: web, annotations: {azure.workload.identity/client-id: abc}}\n",
	}
	wantFindings(t, checkFiles(t, files), "backs up nothing for it; remove the annotation", "azure.workload.identity/use")

	// The patch adds the label and the volume. Vault's role may be in another patch, and replacements fill in the values in capitals.
	files["prod/kustomization.yaml"] = `resources: [../base]
patches: [{path: web.yaml}]
replacements:
- source: {kind: ConfigMap, name: db, fieldPath: data.port}
  targets:
  - {select: {name: web}, fieldPaths: ["spec.template.metadata.annotations.[traffic.sidecar.istio.io/excludeOutboundPorts]"]}
  - {select: {name: api}, fieldPaths: ["spec.template.metadata.annotations.[prometheus.io/port]"]}
- path: one.yaml
`
	files["prod/one.yaml"] = `targets: [{select: {kind: Deployment}, fieldPaths: ['spec.template.metadata.annotations.prometheus\.io/scheme']}]`
	files["prod/web.yaml"] = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    metadata:
      labels: {azure.workload.identity/use: "true"}
      annotations:
        vault.hashicorp.com/agent-inject: "true"
        linkerd.io/injcet: enabled
        traffic.sidecar.istio.io/excludeOutboundPorts: DB_PORT
        prometheus.io/port: metrics
        prometheus.io/scheme: SCHEME
    spec: {volumes: [{name: data, emptyDir: {}}]}
`
	wantFindings(t, checkFiles(t, files), `did you mean "linkerd.io/inject"`, `is "metrics"`)
}

func TestScrapePortMeetsTheServiceOfItsOwnEnvironment(t *testing.T) {
	const service = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec: {selector: {app: web}, ports: [{port: 80, targetPort: TARGET}]}\n"
	findings := checkFiles(t, map[string]string{
		"dev/service.yaml":  strings.Replace(service, "TARGET", "8080", 1),
		"prod/service.yaml": strings.Replace(service, "TARGET", "9090", 1),
		"prod/web.yaml":     webWithAnnotations(`{prometheus.io/scrape: "true", prometheus.io/port: "80"}`),
	})
	wantFindings(t, findings, `use "9090"`)
}
