- group: apps
  kind: Deployment
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: service
- group: apps
  kind: StatefulSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: service
- group: apps
  kind: DaemonSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: service
- group: apps
  kind: ReplicaSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: service
