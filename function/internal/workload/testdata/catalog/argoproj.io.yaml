- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "web:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

# The Deployment describes these pods.
- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web}
    spec:
      workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  pods: []

# Beside a workloadRef, an empty template must stay empty.
- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web}
    spec:
      workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      template: {}
  pods: []

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: AnalysisTemplate
    metadata: {name: smoke}
    spec:
      metrics:
      - name: errors
        provider: {prometheus: {address: "http://prometheus:9090", query: up}}
      - name: smoke
        provider:
          job:
            spec:
              template: {spec: {restartPolicy: Never, containers: [{name: smoke, image: "smoke:1"}]}}
  pods:
  - component: job-metric
    lifecycle: batch
    labels: spec.metrics[1].provider.job.spec.template.metadata.labels
    annotations: spec.metrics[1].provider.job.spec.template.metadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: build}
    spec:
      entrypoint: build
      templates:
      - {name: build, container: {image: "build:1"}}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: build}
    spec:
      workflowTemplateRef: {name: build}
  pods:
  - component: referenced-steps
    lifecycle: batch

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: nightly}
    spec:
      schedules: ["0 3 * * *"]
      workflowSpec:
        entrypoint: build
        templates:
        - {name: build, container: {image: "build:1"}}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.workflowSpec.podMetadata.labels
    annotations: spec.workflowSpec.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: nightly}
    spec:
      schedules: ["0 3 * * *"]
      workflowSpec: {workflowTemplateRef: {name: build}}
  pods:
  - component: referenced-steps
    lifecycle: batch

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: build}
    spec:
      entrypoint: build
      templates:
      - {name: build, container: {image: "build:1"}}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: ClusterWorkflowTemplate
    metadata: {name: build}
    spec:
      entrypoint: build
      templates:
      - {name: build, container: {image: "build:1"}}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: EventSource
    metadata: {name: a}
    spec: {calendar: {tick: {interval: 10s}}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Sensor
    metadata: {name: a}
    spec: {triggers: []}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: a}
    spec: {jetstream: {version: latest}}
  pods:
  - component: jetstream
    lifecycle: service
    labels: spec.jetstream.metadata.labels
    annotations: spec.jetstream.metadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: a}
    spec: {nats: {native: {}}}
  pods:
  - component: nats
    lifecycle: service
    labels: spec.nats.native.metadata.labels
    annotations: spec.nats.native.metadata.annotations

# A bus that runs elsewhere has no pods.
- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: a}
    spec: {nats: {exotic: {url: "nats://nats:4222"}}}
  pods: []
