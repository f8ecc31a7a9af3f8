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
