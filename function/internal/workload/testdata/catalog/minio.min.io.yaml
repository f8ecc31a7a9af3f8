- resource:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: a}
    spec: {pools: [{name: a, servers: 4}, {name: b, servers: 4}], kes: {replicas: 2}}
  pods:
  - component: pool
    lifecycle: service
    labels: spec.pools[0].labels
    annotations: spec.pools[0].annotations
  - component: pool
    lifecycle: service
    labels: spec.pools[1].labels
    annotations: spec.pools[1].annotations
  - component: kes
    lifecycle: service
    labels: spec.kes.labels
    annotations: spec.kes.annotations
