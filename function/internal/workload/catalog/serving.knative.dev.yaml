- group: serving.knative.dev
  kind: Service
  source: knative/serving@98e5ef9, pkg/reconciler/revision/resources/meta.go and pkg/apis/serving/v1/revision_validation.go
  pods:
  - component: revision
    at: spec.template
    unless: spec.template.metadata.name
    reserved:
    - serving.knative.dev/revision
    - serving.knative.dev/revisionUID
    - serving.knative.dev/configuration
    - serving.knative.dev/service
    lifecycle: service
    shared:
      labels: the Revision and the objects made for it, such as its Deployment
      annotations: the Revision and the objects made for it, such as its Deployment
  - component: named-revision
    when: spec.template.metadata.name
    lifecycle: service
    note: >-
      Knative refuses a changed template that keeps its revision name, so remove spec.template.metadata.name
      or set the keys by hand under a new name.

- group: serving.knative.dev
  kind: Configuration
  source: knative/serving@98e5ef9, pkg/reconciler/revision/resources/meta.go and pkg/apis/serving/v1/revision_validation.go
  pods:
  - component: revision
    at: spec.template
    unless: spec.template.metadata.name
    reserved:
    - serving.knative.dev/revision
    - serving.knative.dev/revisionUID
    - serving.knative.dev/configuration
    - serving.knative.dev/service
    lifecycle: service
    shared:
      labels: the Revision and the objects made for it, such as its Deployment
      annotations: the Revision and the objects made for it, such as its Deployment
  - component: named-revision
    when: spec.template.metadata.name
    lifecycle: service
    note: >-
      Knative refuses a changed template that keeps its revision name, so remove spec.template.metadata.name
      or set the keys by hand under a new name.
