- group: minio.min.io
  kind: Tenant
  source: minio/operator@0ee2c25, pkg/resources/statefulsets
  pods:
  - component: pool
    at: spec.pools[]
    labels: labels
    annotations: annotations
    reserved: [v1.min.io/tenant, v1.min.io/pool, v1.min.io/console, min.io/revision]
    lifecycle: service
    shared:
      labels: the pool's StatefulSet
      annotations: the pool's StatefulSet
  - component: kes
    at: spec.kes
    labels: labels
    annotations: annotations
    reserved: [v1.min.io/kes]
    lifecycle: service
