- resource:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    metadata: {name: search}
    spec:
      version: 9.0.0
      count: 1
      elasticsearchRef: {name: search}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podTemplate.metadata.labels
    annotations: spec.podTemplate.metadata.annotations
