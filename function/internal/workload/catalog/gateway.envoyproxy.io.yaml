# pod.labels exists, but the controller also puts those labels into the selector of the proxy's Service: a new one
# would leave the gateway without endpoints until new pods are ready. There is no podSelector either, since the pods
# are labelled by Gateway, not by EnvoyProxy.
- group: gateway.envoyproxy.io
  kind: EnvoyProxy
  source: envoyproxy/gateway@d32f282, internal/infrastructure/kubernetes/proxy/resource_provider.go
  pods:
  # A Deployment is the default. A new envoyDeployment could clash with an envoyDaemonSet inherited through mergeType.
  - component: deployment
    at: spec.provider.kubernetes.envoyDeployment
    when: spec
    unless: spec.provider.kubernetes.envoyDaemonSet
    annotations: pod.annotations
    lifecycle: service
    note: >-
      Annotations need spec.provider.kubernetes.envoyDeployment, which may be empty; podmeta leaves its pod.labels
      alone, because Envoy Gateway copies them into the Service's selector.
  - component: daemonset
    at: spec.provider.kubernetes.envoyDaemonSet
    annotations: pod.annotations
    lifecycle: service
    note: podmeta leaves envoyDaemonSet.pod.labels alone, because Envoy Gateway copies them into the Service's selector.
