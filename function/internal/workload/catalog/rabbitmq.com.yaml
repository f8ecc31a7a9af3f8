- group: rabbitmq.com
  kind: RabbitmqCluster
  source: rabbitmq/cluster-operator@06cda8e, internal/resource/statefulset.go
  pods:
  # The override is merged key by key and wins, even over the label that selects the pods.
  - component: main
    at: spec
    labels: override.statefulSet.spec.template.metadata.labels
    annotations: override.statefulSet.spec.template.metadata.annotations
    podSpec: override.statefulSet.spec.template.spec
    reserved: [app.kubernetes.io/name]
    lifecycle: service
