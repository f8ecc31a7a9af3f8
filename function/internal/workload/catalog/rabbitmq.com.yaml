- group: rabbitmq.com
  kind: RabbitmqCluster
  source: rabbitmq/cluster-operator@06cda8e, internal/resource/statefulset.go
  pods:
  # The override is merged key by key and wins, even over the label that selects the pods. A cluster needs no spec.
  - component: main
    at: .
    labels: spec.override.statefulSet.spec.template.metadata.labels
    annotations: spec.override.statefulSet.spec.template.metadata.annotations
    podSpec: spec.override.statefulSet.spec.template.spec
    reserved: [app.kubernetes.io/name]
    lifecycle: service
