apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: workload-identity
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: workload-identity
    selectors:
    - serviceAccountAnnotationSelector: azure.workload.identity/client-id
    labels:
      azure.workload.identity/use: "true"
    annotations:
      # No quotes needed: it reaches the pod as the string "3600".
      azure.workload.identity/service-account-token-expiration: 3600
