- resource:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: a}
    spec: {runtimeRef: {name: torch}}
  pods:
  - component: job
    lifecycle: batch

- resource:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: a}
    spec:
      runtimePatches:
      - {manager: example.com/team, trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node}]}}}}
  pods:
  - component: job
    lifecycle: batch
    labels: spec.runtimePatches[0].trainingRuntimeSpec.template.spec.replicatedJobs[0].template.spec.template.metadata.labels
    annotations: spec.runtimePatches[0].trainingRuntimeSpec.template.spec.replicatedJobs[0].template.spec.template.metadata.annotations

- resource:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainingRuntime
    metadata: {name: a}
    spec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {}}}}]}}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.template.spec.replicatedJobs[0].template.spec.template.metadata.labels
    annotations: spec.template.spec.replicatedJobs[0].template.spec.template.metadata.annotations

- resource:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: ClusterTrainingRuntime
    metadata: {name: a}
    spec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {}}}}]}}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.template.spec.replicatedJobs[0].template.spec.template.metadata.labels
    annotations: spec.template.spec.replicatedJobs[0].template.spec.template.metadata.annotations
