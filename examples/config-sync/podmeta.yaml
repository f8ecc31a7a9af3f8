apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: platform
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: team-from-namespace
    propagate:
    - from:
        kind: Namespace
      labels: [team]
    require:
      labels: [team]
  - name: no-mesh-on-batch
    selectors:
    - lifecycle: batch
    labels:
      sidecar.istio.io/inject: "false"
