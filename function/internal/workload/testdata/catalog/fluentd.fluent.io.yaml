- resource:
    apiVersion: fluentd.fluent.io/v1alpha1
    kind: Fluentd
    metadata: {name: a}
    spec: {image: i}
  pods:
  - component: main
    lifecycle: service
    annotations: spec.annotations
