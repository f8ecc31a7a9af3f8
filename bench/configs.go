package main

import (
	"fmt"
	"regexp"
	"strings"
)

// plainConfig does what the baseline does. The other configs add to it.
const plainConfig = `apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: bench
spec:
  rules:
  - labels:
      team: x
    annotations:
      example.com/owner: platform
`

const verboseConfig = plainConfig + "  verbose: true\n"

const checksumRule = "  - annotations: {sum: {checksum: [ConfigMap]}}\n"

const computedConfig = plainConfig + `  - labels:
      example.com/service: {field: metadata.name}
      example.com/version: {image: tag, fit: true}
    annotations:
      example.com/config: {checksum: [ConfigMap, Secret]}
`

// computedKeys matches the keys that computedConfig sets.
var computedKeys = regexp.MustCompile(`example\.com/((service|version): "?[\w.-]+"?|config: "?[0-9a-f]{32}"?)\n`)

const propagateConfig = plainConfig + `  - propagate:
    - from: {kind: Namespace}
      labels: ["example.com/*"]
    - from: {kind: ServiceAccount, name: cart}
      labels: [tier]
    - labels: [app]
`

// relabelConfig changes a label that every Service of crowd selects on, so that all of them must be compared.
const relabelConfig = plainConfig + `  - labels:
      track: canary
  checks:
    selector-lost: warning
`

// manyRulesConfig has n rules, which select in the usual ways.
func manyRulesConfig(n int) string {
	var b strings.Builder
	b.WriteString(plainConfig)
	for i := 1; i < n; i++ {
		service := services[i%len(services)]
		selector := [...]string{
			fmt.Sprintf("{namespace: team-%d}", i),
			fmt.Sprintf("{kind: Deployment, name: %s, namespace: 'team-%d.*'}", service, i%10),
			fmt.Sprintf("{labelSelector: app=%s}", service),
			fmt.Sprintf("{podLabelSelector: 'app in (%s, legacy)', lifecycle: service}", service),
		}[i%4]
		fmt.Fprintf(&b, "  - selectors: [%s]\n    labels: {example.com/rule-%d: matched}\n", selector, i)
	}
	return b.String()
}
