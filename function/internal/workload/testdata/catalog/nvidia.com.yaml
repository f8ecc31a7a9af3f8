- resource:
    apiVersion: nvidia.com/v1
    kind: ClusterPolicy
    metadata: {name: a}
    spec: {daemonsets: {}}
  pods:
  - component: daemonsets
    lifecycle: service
    labels: spec.daemonsets.labels
    annotations: spec.daemonsets.annotations
