- resource:
    apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PostgresCluster
    metadata: {name: a}
    spec:
      instances: [{name: a}, {name: b, metadata: {labels: {podmeta-probe: old}}}]
      backups: {pgbackrest: {metadata: {labels: {podmeta-probe: old}}}}
      proxy: {pgBouncer: {metadata: {labels: {podmeta-probe: old}}}}
      userInterface: {pgAdmin: {metadata: {labels: {podmeta-probe: old}}}}
  pods:
  - component: all
    lifecycle: service
    labels: spec.metadata.labels
    annotations: spec.metadata.annotations
  - component: instance
    overrides: all
    labels: spec.instances[1].metadata.labels
    annotations: spec.instances[1].metadata.annotations
  - component: pgbackrest
    overrides: all
    labels: spec.backups.pgbackrest.metadata.labels
    annotations: spec.backups.pgbackrest.metadata.annotations
  - component: pgbouncer
    overrides: all
    labels: spec.proxy.pgBouncer.metadata.labels
    annotations: spec.proxy.pgBouncer.metadata.annotations
  - component: pgadmin
    overrides: all
    labels: spec.userInterface.pgAdmin.metadata.labels
    annotations: spec.userInterface.pgAdmin.metadata.annotations
