# The labels in the template's spec are GitHub's runner labels.
- resource:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: RunnerDeployment
    metadata: {name: ci}
    spec:
      template:
        spec: {repository: example/shop, labels: [linux]}
  pods:
  - component: runner
    lifecycle: batch
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: RunnerSet
    metadata: {name: ci}
    spec:
      repository: example/shop
      serviceName: runner
      selector: {matchLabels: {app: runner}}
      template:
        metadata: {labels: {app: runner}}
        spec: {containers: [{name: runner, image: "runner:1"}]}
  pods:
  - component: runner
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
