- group: monitoring.coreos.com
  kind: Prometheus
  source: prometheus-operator/prometheus-operator@6adcebc, pkg/prometheus/server/statefulset.go
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved:
    - prometheus
    - operator.prometheus.io/name
    - operator.prometheus.io/shard
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - kubectl.kubernetes.io/default-container
    added:
      prometheus: "{name}"
      operator.prometheus.io/name: "{name}"
      app.kubernetes.io/name: prometheus
      app.kubernetes.io/instance: "{name}"
      app.kubernetes.io/managed-by: prometheus-operator
    lifecycle: service

- group: monitoring.coreos.com
  kind: PrometheusAgent
  source: prometheus-operator/prometheus-operator@6adcebc, pkg/prometheus/agent/statefulset.go
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved:
    - operator.prometheus.io/name
    - operator.prometheus.io/shard
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - kubectl.kubernetes.io/default-container
    added:
      operator.prometheus.io/name: "{name}"
      app.kubernetes.io/name: prometheus-agent
      app.kubernetes.io/instance: "{name}"
      app.kubernetes.io/managed-by: prometheus-operator
    lifecycle: service

- group: monitoring.coreos.com
  kind: Alertmanager
  source: prometheus-operator/prometheus-operator@6adcebc, pkg/alertmanager/statefulset.go
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved:
    - alertmanager
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - kubectl.kubernetes.io/default-container
    added:
      alertmanager: "{name}"
      app.kubernetes.io/name: alertmanager
      app.kubernetes.io/instance: "{name}"
      app.kubernetes.io/managed-by: prometheus-operator
    lifecycle: service

- group: monitoring.coreos.com
  kind: ThanosRuler
  source: prometheus-operator/prometheus-operator@6adcebc, pkg/thanos/statefulset.go
  pods:
  # podMetadata.labels exists, but for this kind alone it also becomes the StatefulSet's selector.
  - component: main
    at: spec
    annotations: podMetadata.annotations
    podSelector: app.kubernetes.io/name=thanos-ruler,thanos-ruler={name}
    reserved:
    - thanos-ruler
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - kubectl.kubernetes.io/default-container
    lifecycle: service
    note: >-
      The operator copies spec.podMetadata.labels into the StatefulSet's selector and recreates the StatefulSet
      when they change, so podmeta leaves that field alone.
