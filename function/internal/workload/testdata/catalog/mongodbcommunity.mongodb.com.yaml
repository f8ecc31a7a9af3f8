- resource:
    apiVersion: mongodbcommunity.mongodb.com/v1
    kind: MongoDBCommunity
    metadata: {name: a}
    spec: {type: ReplicaSet, members: 3}
  pods:
  - component: main
    lifecycle: service
    labels: spec.statefulSet.spec.template.metadata.labels
    annotations: spec.statefulSet.spec.template.metadata.annotations
