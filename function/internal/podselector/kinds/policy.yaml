- group: policy
  kind: PodDisruptionBudget
  source: k8s.io/api policy/v1
  selectors:
  # An empty selector is not the same as none here, so a budget without one must not be read.
  - at: spec.selector
    selector: .
    lifecycle: service
