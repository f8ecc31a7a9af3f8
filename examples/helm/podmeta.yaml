apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: shop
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
