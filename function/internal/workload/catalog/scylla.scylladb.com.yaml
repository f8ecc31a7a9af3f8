- group: scylla.scylladb.com
  kind: ScyllaCluster
  source: scylladb/scylla-operator@adefed4, pkg/controller/scyllacluster/migrate.go and pkg/controller/scylladbdatacenter/resource.go
  pods:
  - component: main
    at: spec.podMetadata
    labels: labels
    annotations: annotations
    reserved: &owned [app, app.kubernetes.io/name, app.kubernetes.io/managed-by, "scylla/*", prometheus.io/scrape, prometheus.io/port]
    lifecycle: service
  # Without podMetadata the pods take the resource's own keys, which creating it would take from them.
  - component: inherited
    at: .
    unless: spec.podMetadata
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: *owned
    lifecycle: service
    shared:
      labels: the ScyllaCluster itself and the objects made for it
      annotations: the ScyllaCluster itself and the objects made for it
