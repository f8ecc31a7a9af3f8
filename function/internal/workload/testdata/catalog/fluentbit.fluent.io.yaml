- resource:
    apiVersion: fluentbit.fluent.io/v1alpha2
    kind: FluentBit
    metadata: {name: a}
    spec: {image: i}
  pods:
  - component: main
    lifecycle: service
    annotations: spec.annotations
