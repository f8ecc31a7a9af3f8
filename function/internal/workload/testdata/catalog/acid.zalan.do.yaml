- resource:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: orders}
    spec:
      teamId: shop
      numberOfInstances: 2
      postgresql: {version: "17"}
      volume: {size: 10Gi}
  pods:
  - component: postgres
    lifecycle: service
    annotations: spec.podAnnotations

- resource:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: a}
    spec: {enableReplicaConnectionPooler: true, enableLogicalBackup: true}
  pods:
  - component: postgres
    lifecycle: service
    annotations: spec.podAnnotations
  - component: pooler
    lifecycle: service
    partOf: postgres
  - component: logical-backup
    lifecycle: batch
    partOf: postgres

- resource:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: a}
    spec: {enableConnectionPooler: false, enableLogicalBackup: false}
  pods:
  - component: postgres
    lifecycle: service
    annotations: spec.podAnnotations
