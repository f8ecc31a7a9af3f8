# pod.labels would enter the Service's selector.
- resource:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyProxy
    metadata: {name: edge}
    spec:
      provider:
        type: Kubernetes
        kubernetes: {envoyDeployment: {replicas: 2}}
  pods:
  - component: deployment
    lifecycle: service
    annotations: spec.provider.kubernetes.envoyDeployment.pod.annotations

- resource:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyProxy
    metadata: {name: edge}
    spec:
      provider:
        type: Kubernetes
        kubernetes: {envoyDaemonSet: {}}
  pods:
  - component: daemonset
    lifecycle: service
    annotations: spec.provider.kubernetes.envoyDaemonSet.pod.annotations

# The default Deployment runs, but nothing here describes it.
- resource:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyProxy
    metadata: {name: edge}
    spec:
      logging: {level: {default: warn}}
  pods:
  - component: deployment
    lifecycle: service
