- group: scylla.scylladb.com
  kind: ScyllaCluster
  source: scylladb/scylla-operator@adefed4, pkg/controller/scyllacluster/migrate.go and pkg/controller/scylladbdatacenter/resource.go
  pods:
  - component: main
    at: spec.podMetadata
    when: spec.podMetadata.labels
    labels: labels
    annotations: annotations
    reserved: &owned [app, app.kubernetes.io/name, app.kubernetes.io/managed-by, "scylla/*", prometheus.io/scrape, prometheus.io/port]
    lifecycle: service
  # The pods take the resource's own keys for a map that podMetadata lacks, and would lose them if it were created.
  - component: inherited-labels
    at: .
    when: spec.podMetadata.annotations
    unless: spec.podMetadata.labels
    labels: metadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *owned
    lifecycle: service
    shared:
      labels: the ScyllaCluster itself and the objects made for it
  - component: inherited
    at: .
    unless: spec.podMetadata.labels or spec.podMetadata.annotations
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: *owned
    lifecycle: service
    shared:
      labels: the ScyllaCluster itself and the objects made for it
      annotations: the ScyllaCluster itself and the objects made for it
