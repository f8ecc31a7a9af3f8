# The initializer follows the runner, so it gets no section.
- resource:
    apiVersion: k6.io/v1alpha1
    kind: TestRun
    metadata: {name: a}
    spec: {parallelism: 2, runner: {image: i}}
  pods:
  - component: runner
    lifecycle: batch
    labels: spec.runner.metadata.labels
    annotations: spec.runner.metadata.annotations
  - component: starter
    lifecycle: batch
    labels: spec.starter.metadata.labels
    annotations: spec.starter.metadata.annotations

- resource:
    apiVersion: k6.io/v1alpha1
    kind: TestRun
    metadata: {name: a}
    spec: {parallelism: 2, initializer: {image: i}}
  pods:
  - component: runner
    lifecycle: batch
    labels: spec.runner.metadata.labels
    annotations: spec.runner.metadata.annotations
  - component: starter
    lifecycle: batch
    labels: spec.starter.metadata.labels
    annotations: spec.starter.metadata.annotations
  - component: initializer
    lifecycle: batch
    labels: spec.initializer.metadata.labels
    annotations: spec.initializer.metadata.annotations
