- kind: Service
  source: k8s.io/api core/v1
  selectors:
  - selector: selector
    unless: spec.type=ExternalName
    lifecycle: service
