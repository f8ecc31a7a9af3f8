# Whether a Gateway has pods, and where, is up to its implementation, so there is no podSelector.
- group: gateway.networking.k8s.io
  kind: Gateway
  source: envoyproxy/gateway@d32f282, internal/gatewayapi and internal/infrastructure/kubernetes/proxy/resource_provider.go
  pods:
  - component: proxy
    at: spec
    annotations: infrastructure.annotations
    reserved: [gateway.networking.k8s.io/gateway-name]
    lifecycle: service
    shared:
      annotations: the other objects made for the Gateway, such as its Deployment and Service
    note: podmeta leaves spec.infrastructure.labels alone, because Envoy Gateway copies them into the Service's selector.
