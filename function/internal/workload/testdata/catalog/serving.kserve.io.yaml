- resource:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    metadata: {name: churn}
    spec:
      predictor:
        model: {modelFormat: {name: sklearn}, storageUri: "s3://models/churn"}
  pods:
  - component: predictor
    lifecycle: service
    labels: spec.predictor.labels
    annotations: spec.predictor.annotations

- resource:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    metadata: {name: churn}
    spec:
      predictor:
        model: {modelFormat: {name: sklearn}, storageUri: "s3://models/churn"}
      transformer: {containers: [{name: features, image: "features:1"}]}
      explainer: {containers: [{name: explain, image: "explain:1"}]}
  pods:
  - component: predictor
    lifecycle: service
    labels: spec.predictor.labels
    annotations: spec.predictor.annotations
  - component: transformer
    lifecycle: service
    labels: spec.transformer.labels
    annotations: spec.transformer.annotations
  - component: explainer
    lifecycle: service
    labels: spec.explainer.labels
    annotations: spec.explainer.annotations

- resource:
    apiVersion: serving.kserve.io/v1alpha1
    kind: ServingRuntime
    metadata: {name: a}
    spec: {containers: [{name: kserve-container, image: i}]}
  pods:
  - component: predictor
    lifecycle: service
    labels: spec.labels
    annotations: spec.annotations

- resource:
    apiVersion: serving.kserve.io/v1alpha1
    kind: ClusterServingRuntime
    metadata: {name: a}
    spec: {containers: [{name: kserve-container, image: i}]}
  pods:
  - component: predictor
    lifecycle: service
    labels: spec.labels
    annotations: spec.annotations

- resource:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    metadata: {name: a, annotations: {serving.kserve.io/deploymentMode: ModelMesh}}
    spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  pods:
  - component: model-mesh
    lifecycle: service
