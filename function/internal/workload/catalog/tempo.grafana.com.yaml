- group: tempo.grafana.com
  kind: TempoStack
  source: grafana/tempo-operator@049c8f2, api/tempo/v1alpha1 and internal/manifests/manifestutils
  pods:
  - component: all
    when: spec
    podSelector: app.kubernetes.io/name=tempo,app.kubernetes.io/instance={name},app.kubernetes.io/managed-by=tempo-operator
    reserved: [app.kubernetes.io/component, tempo-gossip-member]
    lifecycle: service
