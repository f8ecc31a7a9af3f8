- group: serving.kserve.io
  kind: InferenceService
  source: kserve/kserve@aaac4e2, pkg/controller/v1beta1/inferenceservice
  pods:
  - component: predictor
    at: spec.predictor
    unless: &mesh metadata.annotations[serving.kserve.io/deploymentMode]=ModelMesh
    labels: labels
    annotations: annotations
    reserved: [app, component, serving.kserve.io/inferenceservice]
    lifecycle: service
    shared:
      labels: the objects made for the predictor, such as its Deployment and Service
      annotations: the objects made for the predictor, such as its Deployment and Service
  - component: model-mesh
    when: *mesh
    lifecycle: service
    note: In ModelMesh mode a model has no pods of its own, but shares those of its ServingRuntime; select that instead.
  - component: transformer
    at: spec.transformer
    labels: labels
    annotations: annotations
    reserved: [app, component, serving.kserve.io/inferenceservice]
    lifecycle: service
    shared:
      labels: the objects made for the transformer, such as its Deployment and Service
      annotations: the objects made for the transformer, such as its Deployment and Service
  - component: explainer
    at: spec.explainer
    labels: labels
    annotations: annotations
    reserved: [app, component, serving.kserve.io/inferenceservice]
    lifecycle: service
    shared:
      labels: the objects made for the explainer, such as its Deployment and Service
      annotations: the objects made for the explainer, such as its Deployment and Service

- group: serving.kserve.io
  kind: ServingRuntime
  source: kserve/kserve@aaac4e2, pkg/controller/v1beta1/inferenceservice
  pods:
  # Each InferenceService that uses the runtime starts with these keys, and its own win.
  - component: predictor
    at: spec
    labels: labels
    annotations: annotations
    reserved: [app, component, serving.kserve.io/inferenceservice]
    lifecycle: service
    shared:
      labels: the objects made for each predictor that uses it, such as its Deployment and Service
      annotations: the objects made for each predictor that uses it, such as its Deployment and Service

- group: serving.kserve.io
  kind: ClusterServingRuntime
  source: kserve/kserve@aaac4e2, pkg/controller/v1beta1/inferenceservice
  pods:
  # Each InferenceService that uses the runtime starts with these keys, and its own win.
  - component: predictor
    at: spec
    labels: labels
    annotations: annotations
    reserved: [app, component, serving.kserve.io/inferenceservice]
    lifecycle: service
    shared:
      labels: the objects made for each predictor that uses it, such as its Deployment and Service
      annotations: the objects made for each predictor that uses it, such as its Deployment and Service
