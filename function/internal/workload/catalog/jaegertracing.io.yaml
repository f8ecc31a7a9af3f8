- group: jaegertracing.io
  kind: Jaeger
  source: jaegertracing/jaeger-operator@87d8ae0, pkg/deployment and pkg/util/util.go
  pods:
  - component: all
    at: .
    annotations: spec.annotations
    podSelector: app.kubernetes.io/instance={name},app.kubernetes.io/managed-by=jaeger-operator
    reserved:
    - app
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    lifecycle: service
    note: podmeta leaves spec.labels alone, because the operator copies them into selectors that cannot change.
  - {component: all-in-one, at: spec.allInOne, annotations: annotations, overrides: all}
  - {component: collector, at: spec.collector, annotations: annotations, overrides: all}
  - {component: query, at: spec.query, annotations: annotations, overrides: all}
  - {component: ingester, at: spec.ingester, annotations: annotations, overrides: all}
  - {component: agent, at: spec.agent, annotations: annotations, overrides: all}
