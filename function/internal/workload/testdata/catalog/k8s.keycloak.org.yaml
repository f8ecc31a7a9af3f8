- resource:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: Keycloak
    metadata: {name: login}
    spec:
      instances: 2
      hostname: {hostname: login.example.com}
  pods:
  - component: main
    lifecycle: service
    labels: spec.unsupported.podTemplate.metadata.labels
    annotations: spec.unsupported.podTemplate.metadata.annotations

- resource:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: Keycloak
    metadata: {name: a}
  pods:
  - component: main
    lifecycle: service
    labels: spec.unsupported.podTemplate.metadata.labels
    annotations: spec.unsupported.podTemplate.metadata.annotations
