- resource:
    apiVersion: scylla.scylladb.com/v1
    kind: ScyllaCluster
    metadata: {name: a}
    spec: {version: 6.2.0, podMetadata: {}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: scylla.scylladb.com/v1
    kind: ScyllaCluster
    metadata: {name: a}
    spec: {version: 6.2.0}
  pods:
  - component: inherited
    lifecycle: service
    labels: metadata.labels
    annotations: metadata.annotations
