- group: clickhouse.altinity.com
  kind: ClickHouseInstallation
  source: Altinity/clickhouse-operator@50e8d04, pkg/model/common/creator/stateful-set.go
  pods:
  - component: host
    at: spec.templates.podTemplates[]
    reserved: &owned ["clickhouse.altinity.com/*"]
    lifecycle: service
  # A new pod template would do nothing until the installation refers to it.
  - component: default-host
    when: spec
    unless: spec.templates.podTemplates[]
    podSelector: clickhouse.altinity.com/chi={name}
    reserved: *owned
    lifecycle: service
    note: An entry of spec.templates.podTemplates has the fields, once spec.defaults.templates.podTemplate names it.
