- resource:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: queue}
    spec:
      replicas: 3
  pods:
  - component: main
    lifecycle: service
    labels: spec.override.statefulSet.spec.template.metadata.labels
    annotations: spec.override.statefulSet.spec.template.metadata.annotations

# A cluster needs no spec.
- resource:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: a}
  pods:
  - component: main
    lifecycle: service
    labels: spec.override.statefulSet.spec.template.metadata.labels
    annotations: spec.override.statefulSet.spec.template.metadata.annotations
