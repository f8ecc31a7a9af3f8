package main

import (
	"fmt"
	"strings"
)

const operatorGroup = "monitoring.coreos.com"

// platform is a monitoring stack of 7 MB: large CRDs, dashboards, and few pods. Two of the CRDs describe resources that
// podmeta edits, so it has to read their schemas.
func platform() []resource {
	var resources []resource
	for _, kind := range []string{"Prometheus", "Alertmanager"} {
		resources = append(resources, crd(kind, 18),
			resource{operatorGroup + "/v1", kind, "main", "monitoring", "", "spec:\n  replicas: 2\n  podMetadata:\n    labels:\n      tier: monitoring\n"})
	}
	for i := range 11 {
		resources = append(resources, crd(fmt.Sprintf("Probe%d", i), 2+i*4/3))
	}
	for i := range 40 {
		resources = append(resources, dashboard(i))
	}
	for i := range 65 {
		resources = append(resources, resource{"rbac.authorization.k8s.io/v1", "Role", fmt.Sprintf("reader-%d", i), "monitoring", "tier: monitoring",
			"rules:\n" + strings.Repeat("- apiGroups:\n  - ''\n  resources:\n  - pods\n  - services\n  verbs:\n  - get\n  - list\n  - watch\n", 4)})
	}
	return append(append(resources, shop("monitoring", "")...), shop("delivery", "")...)
}

// crd has about 40 kB of schema for each section.
func crd(kind string, sections int) resource {
	plural := strings.ToLower(kind) + "s"
	properties := []byte(podMetadataSchema)
	for i := range sections {
		properties = fmt.Appendf(properties, "section%d:\n%s", i, indent(schema(3), 2))
	}
	body := fmt.Sprintf(crdBody, operatorGroup, kind, plural) + indent(string(properties), 14)
	return resource{"apiextensions.k8s.io/v1", "CustomResourceDefinition", plural + "." + operatorGroup, "", "", body}
}

func schema(depth int) string {
	const description = "description: |-\n  Tunes how the operator runs this part of the stack.\n\n  When it is left out, the value of the enclosing object applies, or else the default.\n"
	if depth == 0 {
		return description + "type: string\n"
	}
	var b strings.Builder
	b.WriteString(description + "properties:\n")
	for _, name := range []string{"endpoint", "limits", "retention", "storage", "transport"}[:4+depth%2] {
		b.WriteString("  " + name + ":\n" + indent(schema(depth-1), 4))
	}
	return b.String() + "required:\n- endpoint\ntype: object\n"
}

// dashboard holds its JSON in a block scalar or, as encoders write it when a line ends in a space, in one quoted line.
func dashboard(n int) resource {
	panels := make([]string, 60)
	for i := range panels {
		panels[i] = fmt.Sprintf(panel, i)
	}
	text := "{\n  \"panels\": [\n" + indent(strings.Join(panels, ",\n"), 4) + "  ]\n}\n"
	value := "|\n" + indent(text, 4)
	if n%2 == 1 {
		value = fmt.Sprintf("%q\n", text)
	}
	return resource{"v1", "ConfigMap", fmt.Sprintf("dashboard-%d", n), "monitoring", "tier: monitoring", "data:\n  dashboard.json: " + value}
}

const panel = `{
  "id": %d,
  "title": "Requests & errors",
  "type": "timeseries",
  "gridPos": {"h": 8, "w": 12, "x": 0, "y": 0},
  "targets": [
    {
      "expr": "sum by (code) (rate(http_requests_total{namespace=\"$namespace\"}[5m])) * 60",
      "legendFormat": "{{code}}"
    }
  ]
}`

const crdBody = `spec:
  group: %s
  names:
    kind: %s
    plural: %s
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
`

const podMetadataSchema = `replicas:
  type: integer
podMetadata:
  type: object
  properties:
    labels:
      type: object
      additionalProperties:
        type: string
    annotations:
      type: object
      additionalProperties:
        type: string
`
