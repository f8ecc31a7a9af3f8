# Tekton copies a run's own labels and annotations to its pods.
- group: tekton.dev
  kind: TaskRun
  source: tektoncd/pipeline@3ee1745, pkg/pod/pod.go
  pods:
  - component: task
    at: .
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: [tekton.dev/taskRun, tekton.dev/taskRunUID, app.kubernetes.io/managed-by]
    lifecycle: batch
    shared:
      labels: the TaskRun itself
      annotations: the TaskRun itself

- group: tekton.dev
  kind: PipelineRun
  source: tektoncd/pipeline@3ee1745, pkg/reconciler/pipelinerun/pipelinerun.go and pkg/pod/pod.go
  pods:
  - component: task
    at: .
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: &pipelinerun
    - tekton.dev/taskRun
    - tekton.dev/taskRunUID
    - tekton.dev/pipelineRun
    - tekton.dev/pipelineRunUID
    - tekton.dev/pipelineTask
    - tekton.dev/memberOf
    - app.kubernetes.io/managed-by
    lifecycle: batch
    shared:
      labels: the PipelineRun itself and its TaskRuns
      annotations: the PipelineRun itself and its TaskRuns
  - component: task-run-spec
    at: spec.taskRunSpecs[]
    overrides: task
    reserved: *pipelinerun

- group: tekton.dev
  kind: Task
  source: tektoncd/pipeline@3ee1745, storeTaskSpecAndMergeMeta in pkg/reconciler
  pods:
  # Each run of it starts with these keys, and its own win.
  - component: task
    at: .
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: [tekton.dev/task, tekton.dev/taskRun, tekton.dev/taskRunUID]
    lifecycle: batch
    shared:
      labels: the Task itself and its runs
      annotations: the Task itself and its runs

- group: tekton.dev
  kind: Pipeline
  source: tektoncd/pipeline@3ee1745, storePipelineSpecAndMergeMeta in pkg/reconciler
  pods:
  # Each run of it starts with these keys, and its own win.
  - component: task
    at: .
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: [tekton.dev/pipeline, tekton.dev/taskRun, tekton.dev/taskRunUID]
    lifecycle: batch
    shared:
      labels: the Pipeline itself and its runs
      annotations: the Pipeline itself and its runs
