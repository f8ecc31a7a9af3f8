apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: terraform-jobs
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  admission:
    version: v1beta1 # v1, the default, needs Kubernetes 1.36
  rules:
  - name: terraform-jobs
    selectors:
    - group: terraform.core.oam.dev
      kind: Configuration
    # Without a `from`, the keys come from the Configuration itself.
    propagate:
    - labels: [team, "example.com/*"]
    labels:
      sidecar.istio.io/inject: "false"
