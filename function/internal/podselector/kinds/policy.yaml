- group: policy
  kind: PodDisruptionBudget
  source: k8s.io/api policy/v1
  selectors:
  - selector: selector
    lifecycle: service
