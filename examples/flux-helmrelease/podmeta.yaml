apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: flux-helmrelease
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: team
    labels:
      team: storefront
  - name: no-mesh-on-batch
    selectors:
    - lifecycle: batch
    labels:
      sidecar.istio.io/inject: "false"
