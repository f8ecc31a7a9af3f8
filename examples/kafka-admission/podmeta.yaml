apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: kafka-team
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  admission:
    version: v1beta1 # v1, the default, needs Kubernetes 1.36
  rules:
  - name: team
    selectors:
    - kind: KafkaCluster
      component: envoy|cruise-control
    labels:
      team: streaming
