# No podSelector: the operator puts no label of its own on the pods.
- group: fluentbit.fluent.io
  kind: FluentBit
  source: fluent/fluent-operator@00625bf, pkg/operator/daemonset.go
  pods:
  - component: main
    at: spec
    annotations: annotations
    lifecycle: service
    note: podmeta leaves spec.labels alone, because the operator makes them the DaemonSet's selector, which cannot change.
