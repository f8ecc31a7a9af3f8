- resource:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: a}
    spec: {templates: {podTemplates: [{name: zoned, zone: {values: [a]}}]}}
  pods:
  - component: host
    lifecycle: service
    labels: spec.templates.podTemplates[0].metadata.labels
    annotations: spec.templates.podTemplates[0].metadata.annotations

- resource:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: a}
    spec: {configuration: {clusters: [{name: main}]}}
  pods:
  - component: default-host
    lifecycle: service
