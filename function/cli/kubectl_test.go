package cli_test

import "testing"

func TestRecursiveFalseLeavesSubfoldersAlone(t *testing.T) {
	command{args: "inject --label a=b --recursive=false -w .", files: map[string]string{"sub/web.yaml": web}, stderr: []string{"wrote 2 files"}}.run(t)
	if got := contentOf(t, "sub/web.yaml"); got != web {
		t.Errorf("the subfolder's file became:\n%s", got)
	}
}

func TestAllNamespacesFalseNeedsANamespace(t *testing.T) {
	command{args: "check --all-namespaces=false .", exit: 1, stderr: []string{"give -n"}}.run(t)
	command{args: "check --all-namespaces=false -n shop .", stderr: []string{"checked 1 pod template"}}.run(t)
}

func TestKindTakesKubectlsNamesForAHelmRelease(t *testing.T) {
	const release = "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: shop}, spec: {interval: 1h}}"
	for _, kind := range []string{"helmrelease", "helmreleases", "hr"} {
		stdout, _ := command{args: "list --kind " + kind, stdin: release}.run(t)
		expectParts(t, "the rows for "+kind, stdout, "HelmRelease")
	}
}
