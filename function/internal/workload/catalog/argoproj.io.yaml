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
  source: argoproj/argo-workflows@f016ad8, workflowpod.go and artifact_gc.go in workflow/controller, and workflow/util/merge.go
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
    inherits:
      kind: WorkflowTemplate
      nameAt: spec.workflowTemplateRef.name
      component: steps
      unless: spec.workflowTemplateRef.clusterScope
    lifecycle: batch
    note: &referenced >-
      Select the template that workflowTemplateRef names instead, since a controller that restricts
      templateReferencing fails a workflow with its own podMetadata.
  - {component: template, at: "spec.templates[]", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: template-defaults, at: "spec.templateDefaults", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: inline-step, at: "spec.templates[].steps[][].inline", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: inline-task, at: "spec.templates[].dag.tasks[].inline", overrides: steps|referenced-steps, reserved: *workflow}
  # These pods do not read podMetadata. Only a strategy starts them, so artifactGC is safe to create.
  - component: artifact-gc
    at: spec
    when: spec.artifactGC.strategy!=Never or spec.templates[].outputs.artifacts[].artifactGC.strategy!=Never
    labels: artifactGC.podMetadata.labels
    annotations: artifactGC.podMetadata.annotations
    reserved: &gc
    - workflows.argoproj.io/workflow
    - workflows.argoproj.io/completed
    - workflows.argoproj.io/component
    - workflows.argoproj.io/controller-instanceid
    - workflows.argoproj.io/artifact-gc-strategy
    lifecycle: batch
  - component: artifact
    at: spec.templates[].outputs.artifacts[].artifactGC.podMetadata
    labels: labels
    annotations: annotations
    overrides: artifact-gc
    reserved: *gc

- group: argoproj.io
  kind: CronWorkflow
  source: argoproj/argo-workflows@f016ad8, workflowpod.go and artifact_gc.go in workflow/controller, and workflow/util/merge.go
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
    inherits:
      kind: WorkflowTemplate
      nameAt: spec.workflowSpec.workflowTemplateRef.name
      component: steps
      unless: spec.workflowSpec.workflowTemplateRef.clusterScope
    lifecycle: batch
    note: *referenced
  - {component: template, at: "spec.workflowSpec.templates[]", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: template-defaults, at: "spec.workflowSpec.templateDefaults", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: inline-step, at: "spec.workflowSpec.templates[].steps[][].inline", overrides: steps|referenced-steps, reserved: *workflow}
  - {component: inline-task, at: "spec.workflowSpec.templates[].dag.tasks[].inline", overrides: steps|referenced-steps, reserved: *workflow}
  - component: artifact-gc
    at: spec.workflowSpec
    when: spec.workflowSpec.artifactGC.strategy!=Never or spec.workflowSpec.templates[].outputs.artifacts[].artifactGC.strategy!=Never
    labels: artifactGC.podMetadata.labels
    annotations: artifactGC.podMetadata.annotations
    reserved: *gc
    lifecycle: batch
  - component: artifact
    at: spec.workflowSpec.templates[].outputs.artifacts[].artifactGC.podMetadata
    labels: labels
    annotations: annotations
    overrides: artifact-gc
    reserved: *gc

- group: argoproj.io
  kind: WorkflowTemplate
  source: argoproj/argo-workflows@f016ad8, workflowpod.go and artifact_gc.go in workflow/controller, and workflow/util/merge.go
  pods: &template
  - component: steps
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *workflow
    lifecycle: batch
  - {component: template, at: "spec.templates[]", overrides: steps, reserved: *workflow}
  - {component: template-defaults, at: "spec.templateDefaults", overrides: steps, reserved: *workflow}
  - {component: inline-step, at: "spec.templates[].steps[][].inline", overrides: steps, reserved: *workflow}
  - {component: inline-task, at: "spec.templates[].dag.tasks[].inline", overrides: steps, reserved: *workflow}
  - component: artifact-gc
    at: spec
    when: spec.artifactGC.strategy!=Never or spec.templates[].outputs.artifacts[].artifactGC.strategy!=Never
    labels: artifactGC.podMetadata.labels
    annotations: artifactGC.podMetadata.annotations
    reserved: *gc
    lifecycle: batch
  - component: artifact
    at: spec.templates[].outputs.artifacts[].artifactGC.podMetadata
    labels: labels
    annotations: annotations
    overrides: artifact-gc
    reserved: *gc

- group: argoproj.io
  kind: ClusterWorkflowTemplate
  source: argoproj/argo-workflows@f016ad8, workflowpod.go and artifact_gc.go in workflow/controller, and workflow/util/merge.go
  pods: *template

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

- group: argoproj.io
  kind: Application
  source: datreeio/CRDs-catalog@7b1e26e, CRD schema
  pods:
  - component: service
    when: &application >-
      spec.source.chart or spec.source.helm or
      spec.sources[].chart or spec.sources[].helm
    namespaceAt: spec.destination.namespace
    lifecycle: service
    note: &chart >-
      Argo CD renders the chart after podmeta has run, so only scope: cluster or the chart's values reach its pods.
  - component: batch
    when: *application
    namespaceAt: spec.destination.namespace
    partOf: service
    lifecycle: batch
    note: *chart

- group: argoproj.io
  kind: ApplicationSet
  source: datreeio/CRDs-catalog@7b1e26e, CRD schema
  pods:
  - component: service
    when: &applicationset >-
      spec.template.spec.source.chart or spec.template.spec.source.helm or
      spec.template.spec.sources[].chart or spec.template.spec.sources[].helm
    namespaceAt: spec.template.spec.destination.namespace
    lifecycle: service
    note: *chart
  - component: batch
    when: *applicationset
    namespaceAt: spec.template.spec.destination.namespace
    partOf: service
    lifecycle: batch
    note: *chart

- group: argoproj.io
  kind: ArgoCD
  source: argoproj-labs/argocd-operator@cf5d1c0, api and controllers/argocd
  pods:
  # These run by default, so their sections are safe to create. The others do not.
  - component: server
    versions: [v1beta1]
    at: .
    unless: spec.server.enabled=false
    labels: spec.server.labels
    annotations: spec.server.annotations
    reserved: &argocd [app.kubernetes.io/name]
    lifecycle: service
  - component: repo
    versions: [v1beta1]
    at: .
    unless: spec.repo.enabled=false or spec.repo.remote
    labels: spec.repo.labels
    annotations: spec.repo.annotations
    reserved: *argocd
    lifecycle: service
  - component: controller
    versions: [v1beta1]
    at: .
    unless: spec.controller.enabled=false
    labels: spec.controller.labels
    annotations: spec.controller.annotations
    reserved: *argocd
    lifecycle: service
  - component: redis
    versions: [v1beta1]
    at: .
    unless: spec.redis.enabled=false or spec.redis.remote
    labels: spec.redis.labels
    annotations: spec.redis.annotations
    reserved: *argocd
    lifecycle: service
  - component: applicationSet
    versions: [v1beta1]
    at: spec.applicationSet
    unless: spec.applicationSet.enabled=false
    labels: labels
    annotations: annotations
    reserved: *argocd
    lifecycle: service
  - component: dex
    versions: [v1beta1]
    at: spec.sso.dex
    labels: labels
    annotations: annotations
    reserved: *argocd
    lifecycle: service
  - component: notifications
    versions: [v1beta1]
    when: spec.notifications.enabled=true
    podSelector: app.kubernetes.io/name={name}-notifications-controller
    lifecycle: service
  - component: haproxy
    versions: [v1beta1]
    when: spec.ha.enabled=true
    podSelector: app.kubernetes.io/name={name}-redis-ha-haproxy
    lifecycle: service
  - component: all
    versions: [v1alpha1]
    when: .
    lifecycle: service
    note: The version v1beta1 has fields for most of these pods.
