- group: k8ssandra.io
  kind: K8ssandraCluster
  source: k8ssandra/k8ssandra-operator@9e3d1b5, pkg/cassandra/datacenter.go, pkg/stargate and pkg/reaper
  pods:
  - component: cassandra
    at: spec.cassandra
    labels: metadata.pods.labels
    annotations: metadata.pods.annotations
    reserved: &owned
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - cassandra.datastax.com/*
    - k8ssandra.io/*
    lifecycle: service
  - component: datacenter
    at: spec.cassandra.datacenters[].metadata.pods
    labels: labels
    annotations: annotations
    overrides: cassandra
    reserved: *owned
  - component: stargate
    at: spec.stargate
    labels: metadata.pods.labels
    annotations: metadata.pods.annotations
    reserved: *owned
    lifecycle: service
  - component: reaper
    at: spec.reaper
    labels: metadata.pods.labels
    annotations: metadata.pods.annotations
    reserved: *owned
    lifecycle: service
