- group: grafana.integreatly.org
  kind: Grafana
  source: grafana/grafana-operator@60d3ebd, controllers/reconcilers/grafana/deployment_reconciler.go
  pods:
  # spec.deployment is a patch on the operator's Deployment. An external Grafana has no pods.
  - component: main
    at: spec
    unless: spec.external
    labels: deployment.spec.template.metadata.labels
    annotations: deployment.spec.template.metadata.annotations
    podSpec: deployment.spec.template.spec
    selector: spec.deployment.spec.selector
    reserved: [app, checksum/secrets]
    lifecycle: service
