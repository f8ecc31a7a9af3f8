- group: infra.contrib.fluxcd.io
  kind: Terraform
  source: flux-iac/tofu-controller@4cb9876, controllers/tf_controller_runner.go
  pods:
  # A runner serves the controller until the controller deletes it, so a sidecar does not keep it from ending.
  - component: runner
    at: spec
    labels: runnerPodTemplate.metadata.labels
    annotations: runnerPodTemplate.metadata.annotations
    reserved:
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/created-by
    - infra.contrib.fluxcd.io/terraform
    - tf.weave.works/tls-secret-name
    lifecycle: service
