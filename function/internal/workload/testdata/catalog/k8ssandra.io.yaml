- resource:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: a}
    spec:
      cassandra: {datacenters: [{metadata: {name: dc1, pods: {labels: {podmeta-probe: old}}}}]}
      stargate: {size: 1}
      reaper: {}
  pods:
  - component: cassandra
    lifecycle: service
    labels: spec.cassandra.metadata.pods.labels
    annotations: spec.cassandra.metadata.pods.annotations
  - component: stargate
    lifecycle: service
    labels: spec.stargate.metadata.pods.labels
    annotations: spec.stargate.metadata.pods.annotations
  - component: reaper
    lifecycle: service
    labels: spec.reaper.metadata.pods.labels
    annotations: spec.reaper.metadata.pods.annotations
  - component: datacenter
    overrides: cassandra
    labels: spec.cassandra.datacenters[0].metadata.pods.labels
    annotations: spec.cassandra.datacenters[0].metadata.pods.annotations
