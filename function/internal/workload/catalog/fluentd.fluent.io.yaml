- group: fluentd.fluent.io
  kind: Fluentd
  source: fluent/fluent-operator@00625bf, pkg/operator/sts.go
  pods:
  - component: main
    at: spec
    annotations: annotations
    podSelector: app.kubernetes.io/name={name},app.kubernetes.io/instance=fluentd,app.kubernetes.io/component=fluentd
    lifecycle: service
    note: podmeta leaves the resource's own labels alone, because the operator copies them into a selector that cannot change.
