- resource:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: Logging
    metadata: {name: a}
    spec: {controlNamespace: logging, fluentd: {}, fluentbit: {}}
  pods:
  - component: fluentd
    lifecycle: service
    namespace: logging
    annotations: spec.fluentd.annotations
  - component: fluentbit
    lifecycle: service
    namespace: logging
    annotations: spec.fluentbit.annotations

- resource:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: Logging
    metadata: {name: a}
    spec: {controlNamespace: logging, syslogNG: {}}
  pods:
  - component: syslog-ng
    lifecycle: service
    namespace: logging

- resource:
    apiVersion: logging.banzaicloud.io/v1beta1
    kind: FluentbitAgent
    metadata: {name: a}
    spec: {}
  pods:
  - component: main
    lifecycle: service
    annotations: spec.annotations
