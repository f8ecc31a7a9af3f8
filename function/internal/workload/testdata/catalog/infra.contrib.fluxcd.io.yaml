- resource:
    apiVersion: infra.contrib.fluxcd.io/v1alpha2
    kind: Terraform
    metadata: {name: a}
    spec: {path: ./, interval: 1m}
  pods:
  - component: runner
    lifecycle: service
    labels: spec.runnerPodTemplate.metadata.labels
    annotations: spec.runnerPodTemplate.metadata.annotations
