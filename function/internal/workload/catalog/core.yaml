- kind: Pod
  source: k8s.io/api core/v1
  pods:
  - at: .
- kind: PodTemplate
  source: k8s.io/api core/v1
  pods:
  - at: template
- kind: ReplicationController
  source: k8s.io/api core/v1
  pods:
  - at: spec.template
    selector: spec.selector
    defaultedSelector: true
    lifecycle: service
