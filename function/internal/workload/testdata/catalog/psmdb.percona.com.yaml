- resource:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: a}
    spec:
      replsets:
      - {name: rs0, arbiter: {enabled: false}}
      - {name: rs1, arbiter: {enabled: true}, nonvoting: {enabled: true}, hidden: {enabled: true}}
      sharding: {enabled: true, mongos: {size: 3}, configsvrReplSet: {size: 3}}
  pods:
  - component: replset
    lifecycle: service
    labels: spec.replsets[0].labels
    annotations: spec.replsets[0].annotations
  - component: replset
    lifecycle: service
    labels: spec.replsets[1].labels
    annotations: spec.replsets[1].annotations
  - component: arbiter
    lifecycle: service
    labels: spec.replsets[1].arbiter.labels
    annotations: spec.replsets[1].arbiter.annotations
  - component: nonvoting
    lifecycle: service
    labels: spec.replsets[1].nonvoting.labels
    annotations: spec.replsets[1].nonvoting.annotations
  - component: hidden
    lifecycle: service
    labels: spec.replsets[1].hidden.labels
    annotations: spec.replsets[1].hidden.annotations
  - component: mongos
    lifecycle: service
    labels: spec.sharding.mongos.labels
    annotations: spec.sharding.mongos.annotations
  - component: config-server
    lifecycle: service
    labels: spec.sharding.configsvrReplSet.labels
    annotations: spec.sharding.configsvrReplSet.annotations
