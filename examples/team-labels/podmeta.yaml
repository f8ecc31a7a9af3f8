apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: team-labels
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: storefront
    selectors:
    - kind: Deployment
    labels:
      team: storefront
    annotations:
      example.com/on-call: storefront@example.com
  # A later rule wins.
  - name: payments
    selectors:
    - kind: Deployment
      name: checkout
    labels:
      team: payments
    annotations:
      example.com/on-call: payments@example.com
