- group: apps.kruise.io
  kind: CloneSet
  source: openkruise/kruise, CRD schema and Go types
  pods:
  - component: main
    at: spec.template
    selector: spec.selector
    lifecycle: service

- group: apps.kruise.io
  kind: StatefulSet
  source: openkruise/kruise, CRD schema and Go types
  pods:
  - component: main
    at: spec.template
    selector: spec.selector
    lifecycle: service

- group: apps.kruise.io
  kind: DaemonSet
  source: openkruise/kruise, CRD schema and Go types
  pods:
  - component: main
    at: spec.template
    selector: spec.selector
    lifecycle: service

- group: apps.kruise.io
  kind: BroadcastJob
  source: openkruise/kruise, CRD schema and Go types
  pods:
  - component: job
    at: spec.template
    reserved: [broadcastjob-name, broadcastjob-controller-uid]
    lifecycle: batch

- group: apps.kruise.io
  kind: AdvancedCronJob
  source: openkruise/kruise@07169cf, Go types and pkg/webhook/advancedcronjob/validating
  pods:
  # Unlike a CronJob's, these templates are fixed: the webhook refuses an update to them.
  - component: job
    at: spec.template.jobTemplate.spec.template
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
  - component: broadcast-job
    at: spec.template.broadcastJobTemplate.spec.template
    reserved: [broadcastjob-name, broadcastjob-controller-uid]
    lifecycle: batch
    immutable: true
