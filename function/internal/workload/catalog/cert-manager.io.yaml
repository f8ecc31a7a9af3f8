# A solver pod serves until cert-manager deletes it. Its podTemplate is merged over the default pod.
- group: cert-manager.io
  kind: Issuer
  source: cert-manager/cert-manager@2d0d7f7, pkg/issuer/acme/http/pod.go
  pods:
  - component: http01-ingress
    at: spec.acme.solvers[].http01.ingress
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    reserved: [acme.cert-manager.io/http-domain, acme.cert-manager.io/http-token, acme.cert-manager.io/http01-solver]
    lifecycle: service
  - component: http01-gateway
    at: spec.acme.solvers[].http01.gatewayHTTPRoute
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    reserved: [acme.cert-manager.io/http-domain, acme.cert-manager.io/http-token, acme.cert-manager.io/http01-solver]
    lifecycle: service

- group: cert-manager.io
  kind: ClusterIssuer
  source: cert-manager/cert-manager@2d0d7f7, pkg/issuer/acme/http/pod.go
  pods:
  - component: http01-ingress
    at: spec.acme.solvers[].http01.ingress
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    reserved: [acme.cert-manager.io/http-domain, acme.cert-manager.io/http-token, acme.cert-manager.io/http01-solver]
    lifecycle: service
  - component: http01-gateway
    at: spec.acme.solvers[].http01.gatewayHTTPRoute
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    reserved: [acme.cert-manager.io/http-domain, acme.cert-manager.io/http-token, acme.cert-manager.io/http01-solver]
    lifecycle: service
