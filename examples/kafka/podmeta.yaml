apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: kafka-pods
  annotations:
    config.kubernetes.io/local-config: "true"
    config.kubernetes.io/function: |
      exec:
        path: podmeta
spec:
  rules:
  - name: brokers
    selectors:
    - kind: KafkaCluster
      component: broker-group|broker
    labels:
      team: streaming
  # Envoy and Cruise Control have fields for annotations only. For their labels, see ../kafka-admission.
  - name: all-pods
    selectors:
    - kind: KafkaCluster
    annotations:
      example.com/on-call: streaming@example.com
