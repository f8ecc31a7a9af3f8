- resource:
    apiVersion: agent.k8s.elastic.co/v1alpha1
    kind: Agent
    metadata: {name: a}
    spec: {version: 9.0.0, daemonSet: {}}
  pods:
  - component: daemonset
    lifecycle: service
    labels: spec.daemonSet.podTemplate.metadata.labels
    annotations: spec.daemonSet.podTemplate.metadata.annotations

- resource:
    apiVersion: agent.k8s.elastic.co/v1alpha1
    kind: Agent
    metadata: {name: a}
    spec: {version: 9.0.0, deployment: {}}
  pods:
  - component: deployment
    lifecycle: service
    labels: spec.deployment.podTemplate.metadata.labels
    annotations: spec.deployment.podTemplate.metadata.annotations

- resource:
    apiVersion: agent.k8s.elastic.co/v1alpha1
    kind: Agent
    metadata: {name: a}
    spec: {version: 9.0.0, statefulSet: {}}
  pods:
  - component: statefulset
    lifecycle: service
    labels: spec.statefulSet.podTemplate.metadata.labels
    annotations: spec.statefulSet.podTemplate.metadata.annotations
