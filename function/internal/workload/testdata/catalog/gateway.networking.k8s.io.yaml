- resource:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: a}
    spec: {gatewayClassName: envoy, listeners: [{name: http, port: 80, protocol: HTTP}]}
  pods:
  - component: proxy
    lifecycle: service
    annotations: spec.infrastructure.annotations
