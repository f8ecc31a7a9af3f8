# These are the component types as KubeVela ships them. A cluster can redefine them. A type may name a version: task@v1.
- group: core.oam.dev
  kind: Application
  source: kubevela/kubevela@5a44b5f, vela-templates/definitions/internal and pkg/appfile; kubevela/catalog@d439627, addons
  pods:
  - component: webservice
    at: spec.components[type=webservice|webservice@*]
    labels: properties.labels
    annotations: properties.annotations
    reserved: &revisioned [app.oam.dev/name, app.oam.dev/component, app.oam.dev/revision]
    lifecycle: service
  - component: daemon
    at: spec.components[type=daemon|daemon@*]
    labels: properties.labels
    annotations: properties.annotations
    reserved: *revisioned
    lifecycle: service
  - component: statefulset
    at: spec.components[type=statefulset|statefulset@*]
    labels: properties.labels
    annotations: properties.annotations
    reserved: *revisioned
    lifecycle: service
  - component: task
    at: spec.components[type=task|task@*]
    labels: properties.labels
    annotations: properties.annotations
    reserved: &owned [app.oam.dev/name, app.oam.dev/component]
    added: &job {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
    immutableKind: Job
  - component: cron-task
    at: spec.components[type=cron-task|cron-task@*]
    labels: properties.labels
    annotations: properties.annotations
    reserved: *owned
    added: *job
    lifecycle: batch
  - component: worker
    at: spec.components[type=worker|worker@*].traits[type=labels|labels@*]
    when: spec.components[type=worker|worker@*]
    labels: properties
    nameAt: spec.components[].name
    podSelector: app.oam.dev/component={name}
    reserved: *owned
    lifecycle: service
    shared:
      labels: the worker's Deployment
    note: A webservice has both fields, and a worker has one for labels once it has a labels trait.
  # Traits are applied last. The labels trait does not reach a CronJob's pods.
  - component: labels-trait
    at: spec.components[type=webservice|webservice@*|daemon|daemon@*|statefulset|statefulset@*|task|task@*].traits[type=labels|labels@*]
    labels: properties
    overrides: webservice|daemon|statefulset|task
    reserved: *owned
  - component: annotations-trait
    at: spec.components[type=webservice|webservice@*|daemon|daemon@*|statefulset|statefulset@*|task|task@*|cron-task|cron-task@*|worker|worker@*].traits[type=annotations|annotations@*]
    annotations: properties
    overrides: webservice|daemon|statefulset|task|cron-task|worker
  # Each becomes a Terraform Configuration with the component's name, in the Application's namespace.
  - component: terraform
    when: spec.components[type=alibaba-*|aws-*|azure-*|baidu-*|gcp-*|tencent-*|ucloud-*]
    nameAt: spec.components[].name
    podSelector: batch.kubernetes.io/job-name in ({name}-apply,{name}-destroy)
    added: *job
    lifecycle: batch
    note: terraform-controller creates its apply and destroy Jobs at run time and copies no keys to them.
  - component: object
    resources: spec.components[type=k8s-objects|k8s-objects@*].properties.objects[]
  - component: raw
    resources: spec.components[type=raw|raw@*].properties
  - component: other
    when: &other spec.components[type!=k8s-objects|k8s-objects@*|raw|raw@*]
    fallback: true
    lifecycle: service
    note: &note podmeta does not know what a component of this type creates.
  - component: other-batch
    when: *other
    fallback: true
    partOf: other
    lifecycle: batch
    note: *note
