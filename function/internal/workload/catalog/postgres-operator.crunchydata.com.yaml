- group: postgres-operator.crunchydata.com
  kind: PostgresCluster
  source: CrunchyData/postgres-operator@0fbac30, internal/controller/postgrescluster
  pods:
  - component: all
    at: spec
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: &owned ["postgres-operator.crunchydata.com/*"]
    lifecycle: service
    shared:
      labels: the cluster's other objects, such as its StatefulSets, Jobs, Services and volume claims
      annotations: the cluster's other objects, such as its StatefulSets, Jobs, Services and volume claims
  - {component: instance, at: "spec.instances[]", overrides: all, reserved: *owned}
  - {component: pgbackrest, at: "spec.backups.pgbackrest", overrides: all, reserved: *owned}
  - {component: pgbouncer, at: "spec.proxy.pgBouncer", overrides: all, reserved: *owned}
  - {component: pgadmin, at: "spec.userInterface.pgAdmin", overrides: all, reserved: *owned}
