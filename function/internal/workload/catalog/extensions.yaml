# Removed in Kubernetes 1.16, but still found in old charts.
- group: extensions
  kind: Deployment
  source: k8s.io/api extensions/v1beta1
  pods:
  - at: spec.template
    selector: spec.selector
    defaultedSelector: true
    lifecycle: service
- group: extensions
  kind: DaemonSet
  source: k8s.io/api extensions/v1beta1
  pods:
  - at: spec.template
    selector: spec.selector
    defaultedSelector: true
    lifecycle: service
- group: extensions
  kind: ReplicaSet
  source: k8s.io/api extensions/v1beta1
  pods:
  - at: spec.template
    selector: spec.selector
    defaultedSelector: true
    lifecycle: service
