- group: dragonflydb.io
  kind: Dragonfly
  source: dragonflydb/dragonfly-operator@b28637d, internal/resources/resources.go
  pods:
  # The operator stops reconciling if podMetadata has one of its labels.
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved:
    - app
    - role
    - master-ip
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - operator.dragonflydb.io/masterIP
    lifecycle: service
