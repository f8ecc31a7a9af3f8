- group: batch
  kind: Job
  source: k8s.io/api batch/v1
  pods:
  - at: spec.template
    selector: spec.selector
    added: {job-name: "{name}", batch.kubernetes.io/job-name: "{name}", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
- group: batch
  kind: CronJob
  source: k8s.io/api batch/v1
  pods:
  - at: spec.jobTemplate.spec.template
    selector: spec.jobTemplate.spec.selector
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
