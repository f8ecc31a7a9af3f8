- resource:
    apiVersion: logstash.k8s.elastic.co/v1alpha1
    kind: Logstash
    metadata: {name: a}
    spec: {version: 9.0.0}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podTemplate.metadata.labels
    annotations: spec.podTemplate.metadata.annotations
