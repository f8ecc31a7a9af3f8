- resource:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata: {name: web}
    spec:
      selector: {app: web}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "web:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
