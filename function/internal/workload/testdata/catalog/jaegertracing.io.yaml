- resource:
    apiVersion: jaegertracing.io/v1
    kind: Jaeger
    metadata: {name: a}
  pods:
  - component: all
    lifecycle: service
    annotations: spec.annotations

- resource:
    apiVersion: jaegertracing.io/v1
    kind: Jaeger
    metadata: {name: a}
    spec:
      allInOne: {annotations: {podmeta-probe: old}}
      collector: {annotations: {podmeta-probe: old}}
      query: {annotations: {podmeta-probe: old}}
      ingester: {annotations: {podmeta-probe: old}}
      agent: {annotations: {podmeta-probe: old}}
  pods:
  - component: all
    lifecycle: service
    annotations: spec.annotations
  - component: all-in-one
    overrides: all
    annotations: spec.allInOne.annotations
  - component: collector
    overrides: all
    annotations: spec.collector.annotations
  - component: query
    overrides: all
    annotations: spec.query.annotations
  - component: ingester
    overrides: all
    annotations: spec.ingester.annotations
  - component: agent
    overrides: all
    annotations: spec.agent.annotations
