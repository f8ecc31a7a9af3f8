- group: opentelemetry.io
  kind: OpenTelemetryCollector
  source: open-telemetry/opentelemetry-operator@be89444, internal/manifests/manifestutils
  pods:
  # The pods take the resource's own labels. Of those, app.kubernetes.io/name enters the target allocator's selector.
  - component: collector
    at: .
    unless: spec.mode=sidecar
    labels: metadata.labels
    annotations: spec.podAnnotations
    reserved:
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - opentelemetry-operator-config/sha256
    lifecycle: service
    shared:
      labels: the OpenTelemetryCollector itself and the objects made for it, its target allocator included
      annotations: the pods of its target allocator, if it has one

- group: opentelemetry.io
  kind: TargetAllocator
  source: open-telemetry/opentelemetry-operator@be89444, internal/manifests/targetallocator
  pods:
  - component: main
    at: .
    labels: metadata.labels
    annotations: spec.podAnnotations
    reserved:
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/version
    - opentelemetry-targetallocator-config/hash
    lifecycle: service
    shared:
      labels: the TargetAllocator itself and the objects made for it
