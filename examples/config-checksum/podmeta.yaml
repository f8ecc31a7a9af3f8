apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: config-checksum
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: restart-on-config-change
    annotations:
      example.com/config-checksum: {checksum: [ConfigMap]}
