# Computed values, cluster rules, and the selector fields and checks that v1alpha1.yaml lacks.
# Users have configs like this, so each later release must decode it whole. This file never changes.
apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: values
spec:
  rules:
  - selectors:
    - path: apps/.*
      namespaceSelector: istio-injection=enabled
      serviceAccountAnnotationSelector: azure.workload.identity/client-id
    propagate:
    - from: {kind: ServiceAccount}
      labels: [owner]
    labels:
      service: {field: metadata.name}
      version: {image: tag, container: app, fit: true}
      image: {image: name}
      team: {field: "metadata.labels[example.com/owner]", from: {kind: Namespace}, default: unowned}
    annotations:
      example.com/digest: {image: digest}
      example.com/config: {checksum: [ConfigMap, Secret]}
    require: {labels: ["tier=front|back"]}
  - scope: cluster
    selectors: [{lifecycle: batch}]
    labels: {sidecar.istio.io/inject: "false"}
  - {scope: manifests, labels: {env: prod}}
  checks:
    malformed-workload: error
    duplicate-key: warning
    placeholder: warning
    misspelt-key: warning
    key-in-use: error
    dangling-selector: warning
    batch-in-service: warning
    volatile-selector: warning
