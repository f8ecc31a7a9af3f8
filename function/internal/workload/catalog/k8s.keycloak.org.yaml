- group: k8s.keycloak.org
  kind: Keycloak
  source: keycloak/keycloak@0064e06, KeycloakDeploymentDependentResource.java
  pods:
  # The operator starts from this template and adds the rest, so one that holds only metadata is enough.
  - component: main
    at: .
    labels: spec.unsupported.podTemplate.metadata.labels
    annotations: spec.unsupported.podTemplate.metadata.annotations
    podSpec: spec.unsupported.podTemplate.spec
    reserved: [app, app.kubernetes.io/instance, app.kubernetes.io/managed-by, app.kubernetes.io/component]
    lifecycle: service
