- group: trainer.kubeflow.org
  kind: TrainJob
  source: kubeflow/trainer@8c0f505, pkg/runtime/core/trainingruntime.go and pkg/runtime/framework/plugins/jobset
  pods:
  # A patch has to name a job of the runtime, so none is created. The JobSet has the TrainJob's name.
  - component: job
    at: spec.runtimePatches[].trainingRuntimeSpec.template.spec.replicatedJobs[]
    when: spec
    labels: template.spec.template.metadata.labels
    annotations: template.spec.template.metadata.annotations
    podSelector: jobset.sigs.k8s.io/jobset-name={name}
    reserved: &owned ["jobset.sigs.k8s.io/*"]
    added: &job {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
    note: These pods also get the keys of their runtime, which may be selected instead.

- group: trainer.kubeflow.org
  kind: TrainingRuntime
  source: kubeflow/trainer@8c0f505, pkg/runtime/core/trainingruntime.go and pkg/runtime/framework/plugins/jobset
  pods:
  - component: main
    at: spec.template.spec.replicatedJobs[].template.spec.template
    reserved: *owned
    added: *job
    lifecycle: batch

- group: trainer.kubeflow.org
  kind: ClusterTrainingRuntime
  source: kubeflow/trainer@8c0f505, pkg/runtime/core/trainingruntime.go and pkg/runtime/framework/plugins/jobset
  pods:
  - component: main
    at: spec.template.spec.replicatedJobs[].template.spec.template
    reserved: *owned
    added: *job
    lifecycle: batch
