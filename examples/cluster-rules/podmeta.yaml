apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: fleet
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  admission:
    version: v1beta1 # v1, the default, needs Kubernetes 1.36
  rules:
  - name: cost-center
    scope: cluster
    propagate:
    - from: {kind: Namespace}
      labels: [example.com/cost-center]
    # A controller may select its pods by the value that they have.
    onConflict: keep
  - name: no-mesh-on-batch
    scope: cluster
    selectors:
    - lifecycle: batch
    labels:
      sidecar.istio.io/inject: "false"
