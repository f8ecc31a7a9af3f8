- group: apps.openshift.io
  kind: DeploymentConfig
  source: OpenShift's apps/v1 API, Go types and SetDefaults_DeploymentConfigSpec
  pods:
  - component: main
    at: spec.template
    selector: spec.selector
    defaultedSelector: true
    lifecycle: service
