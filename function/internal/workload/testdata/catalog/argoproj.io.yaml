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

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: a}
    spec:
      artifactGC: {strategy: OnWorkflowDeletion}
      templateDefaults: {metadata: {labels: {podmeta-probe: old}}}
      templates:
      - {name: plain}
      - name: main
        metadata: {labels: {podmeta-probe: old}}
        steps: [[{inline: {metadata: {labels: {podmeta-probe: old}}}}]]
        dag: {tasks: [{inline: {metadata: {labels: {podmeta-probe: old}}}}]}
        outputs: {artifacts: [{artifactGC: {podMetadata: {labels: {podmeta-probe: old}}}}]}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: template
    overrides: steps
    labels: spec.templates[1].metadata.labels
    annotations: spec.templates[1].metadata.annotations
  - component: template-defaults
    overrides: steps
    labels: spec.templateDefaults.metadata.labels
    annotations: spec.templateDefaults.metadata.annotations
  - component: inline-step
    overrides: steps
    labels: spec.templates[1].steps[0][0].inline.metadata.labels
    annotations: spec.templates[1].steps[0][0].inline.metadata.annotations
  - component: inline-task
    overrides: steps
    labels: spec.templates[1].dag.tasks[0].inline.metadata.labels
    annotations: spec.templates[1].dag.tasks[0].inline.metadata.annotations
  - component: artifact-gc
    lifecycle: batch
    labels: spec.artifactGC.podMetadata.labels
    annotations: spec.artifactGC.podMetadata.annotations
  - component: artifact
    overrides: artifact-gc
    labels: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.labels
    annotations: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: a}
    spec:
      workflowSpec:
        artifactGC: {strategy: OnWorkflowDeletion}
        templateDefaults: {metadata: {labels: {podmeta-probe: old}}}
        templates:
        - {name: plain}
        - name: main
          metadata: {labels: {podmeta-probe: old}}
          steps: [[{inline: {metadata: {labels: {podmeta-probe: old}}}}]]
          dag: {tasks: [{inline: {metadata: {labels: {podmeta-probe: old}}}}]}
          outputs: {artifacts: [{artifactGC: {podMetadata: {labels: {podmeta-probe: old}}}}]}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.workflowSpec.podMetadata.labels
    annotations: spec.workflowSpec.podMetadata.annotations
  - component: template
    overrides: steps
    labels: spec.workflowSpec.templates[1].metadata.labels
    annotations: spec.workflowSpec.templates[1].metadata.annotations
  - component: template-defaults
    overrides: steps
    labels: spec.workflowSpec.templateDefaults.metadata.labels
    annotations: spec.workflowSpec.templateDefaults.metadata.annotations
  - component: inline-step
    overrides: steps
    labels: spec.workflowSpec.templates[1].steps[0][0].inline.metadata.labels
    annotations: spec.workflowSpec.templates[1].steps[0][0].inline.metadata.annotations
  - component: inline-task
    overrides: steps
    labels: spec.workflowSpec.templates[1].dag.tasks[0].inline.metadata.labels
    annotations: spec.workflowSpec.templates[1].dag.tasks[0].inline.metadata.annotations
  - component: artifact-gc
    lifecycle: batch
    labels: spec.workflowSpec.artifactGC.podMetadata.labels
    annotations: spec.workflowSpec.artifactGC.podMetadata.annotations
  - component: artifact
    overrides: artifact-gc
    labels: spec.workflowSpec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.labels
    annotations: spec.workflowSpec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: a}
    spec:
      artifactGC: {strategy: OnWorkflowDeletion}
      templateDefaults: {metadata: {labels: {podmeta-probe: old}}}
      templates:
      - {name: plain}
      - name: main
        metadata: {labels: {podmeta-probe: old}}
        steps: [[{inline: {metadata: {labels: {podmeta-probe: old}}}}]]
        dag: {tasks: [{inline: {metadata: {labels: {podmeta-probe: old}}}}]}
        outputs: {artifacts: [{artifactGC: {podMetadata: {labels: {podmeta-probe: old}}}}]}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: template
    overrides: steps
    labels: spec.templates[1].metadata.labels
    annotations: spec.templates[1].metadata.annotations
  - component: template-defaults
    overrides: steps
    labels: spec.templateDefaults.metadata.labels
    annotations: spec.templateDefaults.metadata.annotations
  - component: inline-step
    overrides: steps
    labels: spec.templates[1].steps[0][0].inline.metadata.labels
    annotations: spec.templates[1].steps[0][0].inline.metadata.annotations
  - component: inline-task
    overrides: steps
    labels: spec.templates[1].dag.tasks[0].inline.metadata.labels
    annotations: spec.templates[1].dag.tasks[0].inline.metadata.annotations
  - component: artifact-gc
    lifecycle: batch
    labels: spec.artifactGC.podMetadata.labels
    annotations: spec.artifactGC.podMetadata.annotations
  - component: artifact
    overrides: artifact-gc
    labels: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.labels
    annotations: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: ClusterWorkflowTemplate
    metadata: {name: a}
    spec:
      artifactGC: {strategy: OnWorkflowDeletion}
      templateDefaults: {metadata: {labels: {podmeta-probe: old}}}
      templates:
      - {name: plain}
      - name: main
        metadata: {labels: {podmeta-probe: old}}
        steps: [[{inline: {metadata: {labels: {podmeta-probe: old}}}}]]
        dag: {tasks: [{inline: {metadata: {labels: {podmeta-probe: old}}}}]}
        outputs: {artifacts: [{artifactGC: {podMetadata: {labels: {podmeta-probe: old}}}}]}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: template
    overrides: steps
    labels: spec.templates[1].metadata.labels
    annotations: spec.templates[1].metadata.annotations
  - component: template-defaults
    overrides: steps
    labels: spec.templateDefaults.metadata.labels
    annotations: spec.templateDefaults.metadata.annotations
  - component: inline-step
    overrides: steps
    labels: spec.templates[1].steps[0][0].inline.metadata.labels
    annotations: spec.templates[1].steps[0][0].inline.metadata.annotations
  - component: inline-task
    overrides: steps
    labels: spec.templates[1].dag.tasks[0].inline.metadata.labels
    annotations: spec.templates[1].dag.tasks[0].inline.metadata.annotations
  - component: artifact-gc
    lifecycle: batch
    labels: spec.artifactGC.podMetadata.labels
    annotations: spec.artifactGC.podMetadata.annotations
  - component: artifact
    overrides: artifact-gc
    labels: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.labels
    annotations: spec.templates[1].outputs.artifacts[0].artifactGC.podMetadata.annotations

# One artifact's strategy is enough to start the garbage collector.
- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: a}
    spec: {templates: [{outputs: {artifacts: [{artifactGC: {strategy: OnWorkflowCompletion}}]}}]}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: artifact-gc
    lifecycle: batch
    labels: spec.artifactGC.podMetadata.labels
    annotations: spec.artifactGC.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: a}
    spec: {artifactGC: {strategy: Never}}
  pods:
  - component: steps
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a, namespace: argocd}
    spec: {source: {chart: store, helm: {releaseName: a}}, destination: {namespace: shop}}
  pods:
  - component: service
    lifecycle: service
    namespace: shop
  - component: batch
    lifecycle: batch
    namespace: shop
    partOf: service

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec: {sources: [{ref: values}, {path: chart, helm: {}}], destination: {namespace: shop}}
  pods:
  - component: service
    lifecycle: service
    namespace: shop
  - component: batch
    lifecycle: batch
    namespace: shop
    partOf: service

# Plain manifests are edited where they are stored.
- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec: {source: {path: manifests}, destination: {namespace: shop}}
  pods: []

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: a, namespace: argocd}
    spec: {template: {spec: {sources: [{chart: store}], destination: {namespace: "{{team}}"}}}}
  pods:
  - component: service
    lifecycle: service
    namespace: unknown
  - component: batch
    lifecycle: batch
    namespace: unknown
    partOf: service

- resource:
    apiVersion: argoproj.io/v1beta1
    kind: ArgoCD
    metadata: {name: a}
  pods:
  - component: server
    lifecycle: service
    labels: spec.server.labels
    annotations: spec.server.annotations
  - component: repo
    lifecycle: service
    labels: spec.repo.labels
    annotations: spec.repo.annotations
  - component: controller
    lifecycle: service
    labels: spec.controller.labels
    annotations: spec.controller.annotations
  - component: redis
    lifecycle: service
    labels: spec.redis.labels
    annotations: spec.redis.annotations

- resource:
    apiVersion: argoproj.io/v1beta1
    kind: ArgoCD
    metadata: {name: a}
    spec:
      server: {enabled: false}
      repo: {remote: "repo:8081"}
      applicationSet: {}
      sso: {provider: dex, dex: {openShiftOAuth: true}}
      notifications: {enabled: true}
      ha: {enabled: true}
  pods:
  - component: controller
    lifecycle: service
    labels: spec.controller.labels
    annotations: spec.controller.annotations
  - component: redis
    lifecycle: service
    labels: spec.redis.labels
    annotations: spec.redis.annotations
  - component: applicationSet
    lifecycle: service
    labels: spec.applicationSet.labels
    annotations: spec.applicationSet.annotations
  - component: dex
    lifecycle: service
    labels: spec.sso.dex.labels
    annotations: spec.sso.dex.annotations
  - component: notifications
    lifecycle: service
  - component: haproxy
    lifecycle: service

- resource:
    apiVersion: argoproj.io/v1alpha1
    kind: ArgoCD
    metadata: {name: a}
    spec: {}
  pods:
  - component: all
    lifecycle: service
