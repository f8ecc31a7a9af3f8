- group: batch
  kind: Job
  source: k8s.io/api batch/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: batch
    immutable: true
- group: batch
  kind: CronJob
  source: k8s.io/api batch/v1
  pods:
  - at: spec.jobTemplate.spec.template
    selector: spec.jobTemplate.spec.selector
    lifecycle: batch
