package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestPoliciesDoNotDependOnTheOrderOfPaths(t *testing.T) {
	files := map[string]string{
		"podmeta.yaml":    strings.Replace(teamConfig, "Deployment", "Configuration", 1) + "  admission: {}\n",
		"pkg/sub/Kptfile": "",
		"pkg/sub/db.yaml": "{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {name: db, namespace: infra}, spec: {hcl: x}}\n",
	}
	orders := []string{"pkg", "pkg pkg/sub", "pkg/sub pkg", "pkg/sub/db.yaml pkg", "pkg/sub/db.yaml ./pkg/sub/ pkg"}
	for _, paths := range orders {
		t.Run(paths, func(t *testing.T) {
			command{args: "inject -c podmeta.yaml -w " + paths, files: files}.run(t)
			// Users have stored this name.
			expectParts(t, "the policies", contentOf(t, "pkg/podmeta-policies.yaml"), "name: podmeta-configuration-db-job-54e0fc642ddf8ed5\n")
			if _, err := os.Stat("pkg/sub/podmeta-policies.yaml"); err == nil {
				t.Error("the subpackage got a file of policies")
			}
			for _, checked := range orders {
				command{args: "check -c podmeta.yaml " + checked}.again(t)
			}
		})
	}
}
