package check_test

import (
	"testing"
)

func TestAPatchedServiceSendsTrafficByItsMergedPorts(t *testing.T) {
	const (
		job     = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: test}\nspec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: test}]}}}\n"
		service = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec:\n  "
		named   = "ports: [{port: 80, targetPort: http}]"
		number  = "ports: [{port: 80, targetPort: 8080}]"
	)
	for name, c := range map[string]struct {
		base, patch string
		getsTraffic bool
	}{
		"the patch has no ports":        {named, "", false},
		"it makes a Service headless":   {named, "clusterIP: None", true},
		"it names the target":           {number, named, false},
		"it adds a port by name":        {number, "ports: [{port: 81, targetPort: metrics}]", true},
		"it adds a port by number":      {named, "ports: [{port: 81}]", true},
		"it leaves the target as it is": {named, "ports: [{port: 80, name: web}]", false},
		"it deletes a port":             {number, "ports: [{port: 80, $patch: delete}, {port: 81, targetPort: http}]", false},
		"it replaces the ports":         {number, "ports: [{$patch: replace}, {port: 81, targetPort: http}]", false},
	} {
		t.Run(name, func(t *testing.T) {
			findings := checkFiles(t, map[string]string{
				"kustomization.yaml": "resources: [web.yaml, job.yaml, service.yaml]\npatches: [{path: patch.yaml}]\n",
				"web.yaml":           webWithAnnotations("{}"),
				"job.yaml":           job,
				"service.yaml":       service + "selector: {app: changeme}\n  " + c.base,
				"patch.yaml":         service + "selector: {app: web}\n  " + c.patch,
			})
			if c.getsTraffic {
				wantFindings(t, findings, "batch-in-service")
			} else {
				wantFindings(t, findings)
			}
		})
	}
}
