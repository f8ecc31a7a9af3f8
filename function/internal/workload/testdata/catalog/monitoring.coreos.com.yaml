- resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: main}
    spec:
      replicas: 2
      containers: [{name: proxy, image: "proxy:1"}]
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: monitoring.coreos.com/v1alpha1
    kind: PrometheusAgent
    metadata: {name: edge}
    spec:
      remoteWrite: [{url: "https://metrics.example.com/write"}]
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: monitoring.coreos.com/v1
    kind: Alertmanager
    metadata: {name: main}
    spec:
      replicas: 3
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

# podMetadata.labels would enter a selector, and spec.labels are metric labels.
- resource:
    apiVersion: monitoring.coreos.com/v1
    kind: ThanosRuler
    metadata: {name: rules}
    spec:
      queryEndpoints: ["thanos-query:9090"]
      labels: {cluster: east}
  pods:
  - component: main
    lifecycle: service
    annotations: spec.podMetadata.annotations
