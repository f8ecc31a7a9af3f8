- resource:
    apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: a}
    spec: {replicas: 2}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
