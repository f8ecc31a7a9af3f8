- group: postgresql.cnpg.io
  kind: Cluster
  source: cloudnative-pg/cloudnative-pg@a95a534, api/v1 and pkg/specs/services.go
  pods:
  - component: all
    at: spec
    labels: inheritedMetadata.labels
    annotations: inheritedMetadata.annotations
    reserved:
    - cnpg.io/cluster
    - cnpg.io/instanceName
    - cnpg.io/instanceRole
    - cnpg.io/podRole
    - role
    - app.kubernetes.io/name
    - app.kubernetes.io/component
    - app.kubernetes.io/managed-by
    lifecycle: service
    shared:
      labels: the cluster's other objects, such as its Jobs, Services, Secrets and volume claims
      annotations: the cluster's other objects, such as its Jobs, Services, Secrets and volume claims

- group: postgresql.cnpg.io
  kind: Pooler
  source: cloudnative-pg/cloudnative-pg@a95a534, pkg/specs/pgbouncer/deployments.go
  pods:
  # The operator builds on top of the template, so one that holds only metadata is enough.
  - component: pgbouncer
    at: spec
    labels: template.metadata.labels
    annotations: template.metadata.annotations
    podSpec: template.spec
    reserved:
    - cnpg.io/poolerName
    - cnpg.io/cluster
    - cnpg.io/podRole
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/managed-by
    lifecycle: service
