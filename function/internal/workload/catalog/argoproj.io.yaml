- group: argoproj.io
  kind: Rollout
  source: argoproj/argo-rollouts@9f8d111, CRD schema and rollout/templateref.go
  pods:
  # With a workloadRef the pods are the referenced workload's, and a template must stay empty.
  - component: main
    at: spec.template
    unless: spec.workloadRef
    selector: spec.selector
    reserved: [rollouts-pod-template-hash]
    lifecycle: service

- group: argoproj.io
  kind: AnalysisTemplate
  source: datreeio/CRDs-catalog@7b1e26e, CRD schema
  pods:
  - component: job-metric
    at: spec.metrics[].provider.job.spec.template
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch

- group: argoproj.io
  kind: Workflow
  source: argoproj/argo-workflows@f016ad8, workflow/controller/workflowpod.go and workflow/util/merge.go
  pods:
  - component: steps
    at: spec
    unless: spec.workflowTemplateRef
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: &workflow
    - workflows.argoproj.io/workflow
    - workflows.argoproj.io/completed
    - workflows.argoproj.io/node-id
    - workflows.argoproj.io/node-name
    - workflows.argoproj.io/controller-instanceid
    lifecycle: batch
  # Whether podMetadata may stand beside a workflowTemplateRef is a controller setting that no manifest shows.
  - component: referenced-steps
    when: spec.workflowTemplateRef
    lifecycle: batch
    note: >-
      Select the template that workflowTemplateRef names instead, since a controller that restricts
      templateReferencing fails a workflow with its own podMetadata.

- group: argoproj.io
  kind: CronWorkflow
  source: argoproj/argo-workflows@f016ad8, workflow/controller/workflowpod.go and workflow/util/merge.go
  pods:
  - component: steps
    at: spec.workflowSpec
    unless: spec.workflowSpec.workflowTemplateRef
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *workflow
    lifecycle: batch
  - component: referenced-steps
    when: spec.workflowSpec.workflowTemplateRef
    lifecycle: batch
    note: >-
      Select the template that workflowTemplateRef names instead, since a controller that restricts
      templateReferencing fails a workflow with its own podMetadata.

- group: argoproj.io
  kind: WorkflowTemplate
  source: argoproj/argo-workflows@f016ad8, workflow/controller/workflowpod.go
  pods:
  - component: steps
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *workflow
    lifecycle: batch

- group: argoproj.io
  kind: ClusterWorkflowTemplate
  source: argoproj/argo-workflows@f016ad8, workflow/controller/workflowpod.go
  pods:
  - component: steps
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *workflow
    lifecycle: batch

- group: argoproj.io
  kind: EventSource
  source: argoproj/argo-events@6478ece, pkg/reconciler
  pods:
  - component: main
    at: spec
    labels: template.metadata.labels
    annotations: template.metadata.annotations
    added: {controller: eventsource-controller, eventsource-name: "{name}", owner-name: "{name}"}
    lifecycle: service

- group: argoproj.io
  kind: Sensor
  source: argoproj/argo-events@6478ece, pkg/reconciler
  pods:
  - component: main
    at: spec
    labels: template.metadata.labels
    annotations: template.metadata.annotations
    added: {controller: sensor-controller, sensor-name: "{name}", owner-name: "{name}"}
    lifecycle: service

- group: argoproj.io
  kind: EventBus
  source: argoproj/argo-events@6478ece, pkg/reconciler
  pods:
  - component: jetstream
    at: spec.jetstream
    labels: metadata.labels
    annotations: metadata.annotations
    added: &eventbus {controller: eventbus-controller, eventbus-name: "{name}", owner-name: "{name}"}
    lifecycle: service
  - component: nats
    at: spec.nats.native
    labels: metadata.labels
    annotations: metadata.annotations
    added: *eventbus
    lifecycle: service
