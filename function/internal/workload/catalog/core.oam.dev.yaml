# These are the component types as KubeVela ships them. A cluster can redefine them.
- group: core.oam.dev
  kind: Application
  source: kubevela/kubevela@5a44b5f, vela-templates/definitions/internal/component
  pods:
  - component: webservice
    at: spec.components[type=webservice]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component, app.oam.dev/revision]
    lifecycle: service
  - component: daemon
    at: spec.components[type=daemon]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component, app.oam.dev/revision]
    lifecycle: service
  - component: statefulset
    at: spec.components[type=statefulset]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component, app.oam.dev/revision]
    lifecycle: service
  - component: task
    at: spec.components[type=task]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component]
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
  - component: cron-task
    at: spec.components[type=cron-task]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component]
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
  # No podSelector: the Application's name does not tell a worker's pods from those of its other components.
  - component: worker
    when: spec.components[type=worker]
    reserved: [app.oam.dev/name, app.oam.dev/component]
    lifecycle: service
    note: Give the worker a labels or annotations trait, or make it a webservice.
  # Plain objects are applied as they are.
  - component: object-deployment
    at: spec.components[type=k8s-objects].properties.objects[kind=Deployment].spec.template
    selector: spec.components[type=k8s-objects].properties.objects[kind=Deployment].spec.selector
    lifecycle: service
  - component: object-statefulset
    at: spec.components[type=k8s-objects].properties.objects[kind=StatefulSet].spec.template
    selector: spec.components[type=k8s-objects].properties.objects[kind=StatefulSet].spec.selector
    lifecycle: service
  - component: object-daemonset
    at: spec.components[type=k8s-objects].properties.objects[kind=DaemonSet].spec.template
    selector: spec.components[type=k8s-objects].properties.objects[kind=DaemonSet].spec.selector
    lifecycle: service
  - component: object-job
    at: spec.components[type=k8s-objects].properties.objects[kind=Job].spec.template
    selector: spec.components[type=k8s-objects].properties.objects[kind=Job].spec.selector
    lifecycle: batch
  - component: object-cronjob
    at: spec.components[type=k8s-objects].properties.objects[kind=CronJob].spec.jobTemplate.spec.template
    selector: spec.components[type=k8s-objects].properties.objects[kind=CronJob].spec.jobTemplate.spec.selector
    lifecycle: batch
