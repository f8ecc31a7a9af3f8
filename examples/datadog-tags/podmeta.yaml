apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: datadog-tags
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: unified-service-tags
    labels:
      tags.datadoghq.com/env: {field: metadata.labels.env, from: {kind: Namespace}}
      tags.datadoghq.com/service: {field: metadata.name}
      tags.datadoghq.com/version: {image: tag, fit: true}
