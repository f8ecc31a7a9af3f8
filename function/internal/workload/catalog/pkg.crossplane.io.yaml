- group: pkg.crossplane.io
  kind: DeploymentRuntimeConfig
  source: crossplane/crossplane@2d040d2, internal/controller/pkg/runtime
  pods:
  # The schema requires a selector beside the template, and podmeta writes no selector.
  - component: runtime
    at: spec.deploymentTemplate.spec.template
    when: spec
    reserved: [pkg.crossplane.io/revision, pkg.crossplane.io/provider, pkg.crossplane.io/function]
    lifecycle: service
    note: "It is enough to give spec.deploymentTemplate a spec of {selector: {}, template: {}}."
