- group: apps
  kind: Deployment
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    added: {pod-template-hash: ""}
    lifecycle: service
- group: apps
  kind: StatefulSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    added: {controller-revision-hash: "", statefulset.kubernetes.io/pod-name: "{name}-0", apps.kubernetes.io/pod-index: "0"}
    lifecycle: service
- group: apps
  kind: DaemonSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    added: {controller-revision-hash: "", pod-template-generation: ""}
    lifecycle: service
- group: apps
  kind: ReplicaSet
  source: k8s.io/api apps/v1
  pods:
  - at: spec.template
    selector: spec.selector
    lifecycle: service
