- group: mongodbcommunity.mongodb.com
  kind: MongoDBCommunity
  source: mongodb/mongodb-kubernetes-operator@f6a53c9, controllers/replica_set_controller.go and pkg/util/merge
  pods:
  # spec.statefulSet is merged into the operator's own, so one that holds only metadata is enough.
  - component: main
    at: spec
    labels: statefulSet.spec.template.metadata.labels
    annotations: statefulSet.spec.template.metadata.annotations
    podSpec: statefulSet.spec.template.spec
    selector: spec.statefulSet.spec.selector
    reserved: [app]
    lifecycle: service
