- resource:
    apiVersion: cert-manager.io/v1
    kind: Issuer
    metadata: {name: acme}
    spec:
      acme:
        server: https://acme.example.com/directory
        privateKeySecretRef: {name: acme}
        solvers:
        - dns01: {route53: {region: eu-west-1}}
        - http01: {gatewayHTTPRoute: {parentRefs: [{name: edge}]}}
        - http01: {ingress: {ingressClassName: nginx}}
  pods:
  - component: http01-ingress
    lifecycle: service
    labels: spec.acme.solvers[2].http01.ingress.podTemplate.metadata.labels
    annotations: spec.acme.solvers[2].http01.ingress.podTemplate.metadata.annotations
  - component: http01-gateway
    lifecycle: service
    labels: spec.acme.solvers[1].http01.gatewayHTTPRoute.podTemplate.metadata.labels
    annotations: spec.acme.solvers[1].http01.gatewayHTTPRoute.podTemplate.metadata.annotations

# Only HTTP-01 solvers run pods.
- resource:
    apiVersion: cert-manager.io/v1
    kind: Issuer
    metadata: {name: self-signed}
    spec:
      selfSigned: {}
  pods: []

- resource:
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: acme}
    spec:
      acme:
        server: https://acme.example.com/directory
        privateKeySecretRef: {name: acme}
        solvers:
        - dns01: {route53: {region: eu-west-1}}
        - http01: {gatewayHTTPRoute: {parentRefs: [{name: edge}]}}
        - http01: {ingress: {ingressClassName: nginx}}
  pods:
  - component: http01-ingress
    lifecycle: service
    labels: spec.acme.solvers[2].http01.ingress.podTemplate.metadata.labels
    annotations: spec.acme.solvers[2].http01.ingress.podTemplate.metadata.annotations
  - component: http01-gateway
    lifecycle: service
    labels: spec.acme.solvers[1].http01.gatewayHTTPRoute.podTemplate.metadata.labels
    annotations: spec.acme.solvers[1].http01.gatewayHTTPRoute.podTemplate.metadata.annotations

# Only HTTP-01 solvers run pods.
- resource:
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: self-signed}
    spec:
      selfSigned: {}
  pods: []
