- resource:
    apiVersion: pkg.crossplane.io/v1beta1
    kind: DeploymentRuntimeConfig
    metadata: {name: a}
    spec: {deploymentTemplate: {spec: {selector: {}, template: {}}}}
  pods:
  - component: runtime
    lifecycle: service
    labels: spec.deploymentTemplate.spec.template.metadata.labels
    annotations: spec.deploymentTemplate.spec.template.metadata.annotations

- resource:
    apiVersion: pkg.crossplane.io/v1beta1
    kind: DeploymentRuntimeConfig
    metadata: {name: a}
    spec: {serviceAccountTemplate: {metadata: {name: provider}}}
  pods:
  - component: runtime
    lifecycle: service
