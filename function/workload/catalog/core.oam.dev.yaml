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
    lifecycle: batch
  - component: cron-task
    at: spec.components[type=cron-task]
    labels: properties.labels
    annotations: properties.annotations
    reserved: [app.oam.dev/name, app.oam.dev/component]
    lifecycle: batch
  # No podSelector: the Application's name does not tell a worker's pods from those of its other components.
  - component: worker
    when: spec.components[type=worker]
    reserved: [app.oam.dev/name, app.oam.dev/component]
    lifecycle: service
    note: Give the worker a labels or annotations trait, or make it a webservice.
