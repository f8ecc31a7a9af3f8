- resource:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: dashboards}
    spec:
      config: {log: {mode: console}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.deployment.spec.template.metadata.labels
    annotations: spec.deployment.spec.template.metadata.annotations

# This Grafana runs outside the cluster.
- resource:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: hosted}
    spec:
      external: {url: "https://grafana.example.com"}
  pods: []
