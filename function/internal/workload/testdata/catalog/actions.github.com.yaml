- resource:
    apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: ci}
    spec:
      githubConfigUrl: https://github.com/example
      githubConfigSecret: github
      template: {spec: {containers: [{name: runner, image: "runner:1"}]}}
      listenerTemplate: {spec: {containers: [{name: listener}]}}
  pods:
  - component: runner
    lifecycle: batch
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
  - component: listener
    lifecycle: service
    labels: spec.listenerTemplate.metadata.labels
    annotations: spec.listenerTemplate.metadata.annotations

# The listener runs without a template too.
- resource:
    apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: ci}
    spec:
      githubConfigUrl: https://github.com/example
      githubConfigSecret: github
      template: {spec: {containers: [{name: runner, image: "runner:1"}]}}
  pods:
  - component: runner
    lifecycle: batch
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
  - component: listener
    lifecycle: service
