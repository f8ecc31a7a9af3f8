- resource:
    apiVersion: tekton.dev/v1
    kind: TaskRun
    metadata: {name: lint}
    spec:
      taskRef: {name: lint}
  pods:
  - component: task
    lifecycle: batch
    labels: metadata.labels
    annotations: metadata.annotations

- resource:
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata: {name: release}
    spec:
      pipelineRef: {name: release}
  pods:
  - component: task
    lifecycle: batch
    labels: metadata.labels
    annotations: metadata.annotations

- resource:
    apiVersion: tekton.dev/v1
    kind: Task
    metadata: {name: a}
    spec: {steps: [{name: lint, image: i}]}
  pods:
  - component: task
    lifecycle: batch
    labels: metadata.labels
    annotations: metadata.annotations

- resource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata: {name: a}
    spec: {tasks: [{name: lint, taskRef: {name: lint}}]}
  pods:
  - component: task
    lifecycle: batch
    labels: metadata.labels
    annotations: metadata.annotations

- resource:
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata: {name: a}
    spec: {taskRunSpecs: [{pipelineTaskName: lint}, {pipelineTaskName: test, metadata: {labels: {podmeta-probe: old}}}]}
  pods:
  - component: task
    lifecycle: batch
    labels: metadata.labels
    annotations: metadata.annotations
  - component: task-run-spec
    overrides: task
    labels: spec.taskRunSpecs[1].metadata.labels
    annotations: spec.taskRunSpecs[1].metadata.annotations
