# Both kinds are cluster-scoped. Their pods run in a Logging's controlNamespace.
- group: logging.banzaicloud.io
  kind: Logging
  source: kube-logging/logging-operator@51679aa, pkg/resources/fluentd and pkg/resources/fluentbit
  pods:
  - component: fluentd
    at: spec.fluentd
    annotations: annotations
    namespaceAt: spec.controlNamespace
    podSelector: app.kubernetes.io/name=fluentd,app.kubernetes.io/managed-by={name}
    reserved: &owned [app.kubernetes.io/name, app.kubernetes.io/instance, app.kubernetes.io/component, app.kubernetes.io/managed-by]
    lifecycle: service
    note: &note podmeta leaves their labels field alone, because the operator copies it into a selector that cannot change.
  - component: fluentbit
    at: spec.fluentbit
    annotations: annotations
    namespaceAt: spec.controlNamespace
    podSelector: app.kubernetes.io/name=fluentbit,app.kubernetes.io/managed-by={name}
    reserved: *owned
    lifecycle: service
    note: *note
  - component: syslog-ng
    when: spec.syslogNG
    namespaceAt: spec.controlNamespace
    lifecycle: service

- group: logging.banzaicloud.io
  kind: FluentbitAgent
  source: kube-logging/logging-operator@51679aa, pkg/resources/fluentd and pkg/resources/fluentbit
  pods:
  - component: main
    at: spec
    annotations: annotations
    reserved: *owned
    lifecycle: service
    note: *note
