apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: from-application
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: from-application
    selectors:
    - kind: Job
    propagate:
    - from:
        kind: Application
        name: billing
      labels: [team, "example.com/*"]
      annotations: ["example.com/*"]
