- resource:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders}
    spec:
      instances: 3
      storage: {size: 10Gi}
  pods:
  - component: all
    lifecycle: service
    labels: spec.inheritedMetadata.labels
    annotations: spec.inheritedMetadata.annotations

- resource:
    apiVersion: postgresql.cnpg.io/v1
    kind: Pooler
    metadata: {name: orders-rw}
    spec:
      cluster: {name: orders}
      pgbouncer: {poolMode: session}
  pods:
  - component: pgbouncer
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
