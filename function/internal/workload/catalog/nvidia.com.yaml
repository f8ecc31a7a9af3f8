- group: nvidia.com
  kind: ClusterPolicy
  source: NVIDIA/gpu-operator@a22dbf6, controllers/object_controls.go
  pods:
  - component: daemonsets
    at: spec
    labels: daemonsets.labels
    annotations: daemonsets.annotations
    reserved: [app, app.kubernetes.io/part-of]
    lifecycle: service
