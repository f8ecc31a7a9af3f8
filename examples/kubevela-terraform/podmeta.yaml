apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: kubevela-terraform
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  admission:
    version: v1beta1 # v1, the default, needs Kubernetes 1.36
  rules:
  - name: from-application
    # Without a `from`, the keys come from the Application itself.
    propagate:
    - labels: [team, "example.com/*"]
  - name: jobs-outside-the-mesh
    selectors:
    - lifecycle: batch
    labels:
      sidecar.istio.io/inject: "false"
