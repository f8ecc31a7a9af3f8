- resource:
    apiVersion: scylla.scylladb.com/v1
    kind: ScyllaCluster
    metadata: {name: a}
    spec: {version: 6.2.0, podMetadata: {labels: {}}}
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

- resource:
    apiVersion: scylla.scylladb.com/v1
    kind: ScyllaCluster
    metadata: {name: a}
    spec: {version: 6.2.0, podMetadata: {annotations: {}}}
  pods:
  - component: inherited-labels
    lifecycle: service
    labels: metadata.labels
    annotations: spec.podMetadata.annotations
