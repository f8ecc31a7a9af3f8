- resource:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces}
    spec:
      mode: deployment
      config:
        receivers: {otlp: {protocols: {grpc: {}}}}
        exporters: {debug: {}}
        service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
  pods:
  - component: collector
    lifecycle: service
    labels: metadata.labels
    annotations: spec.podAnnotations

# A sidecar runs in other workloads' pods.
- resource:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces}
    spec: {mode: sidecar}
  pods: []

- resource:
    apiVersion: opentelemetry.io/v1alpha1
    kind: TargetAllocator
    metadata: {name: a}
    spec: {replicas: 1}
  pods:
  - component: main
    lifecycle: service
    labels: metadata.labels
    annotations: spec.podAnnotations
