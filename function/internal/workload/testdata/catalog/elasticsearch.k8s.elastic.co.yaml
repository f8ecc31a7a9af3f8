- resource:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: search}
    spec:
      version: 9.0.0
      nodeSets:
      - {name: masters, count: 3}
      - {name: data, count: 5, podTemplate: {spec: {priorityClassName: high}}}
  pods:
  - component: node
    lifecycle: service
    labels: spec.nodeSets[0].podTemplate.metadata.labels
    annotations: spec.nodeSets[0].podTemplate.metadata.annotations
  - component: node
    lifecycle: service
    labels: spec.nodeSets[1].podTemplate.metadata.labels
    annotations: spec.nodeSets[1].podTemplate.metadata.annotations
