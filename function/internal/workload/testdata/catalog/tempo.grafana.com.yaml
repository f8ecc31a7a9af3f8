- resource:
    apiVersion: tempo.grafana.com/v1alpha1
    kind: TempoStack
    metadata: {name: a}
    spec: {storageSize: 1Gi}
  pods:
  - component: all
    lifecycle: service
