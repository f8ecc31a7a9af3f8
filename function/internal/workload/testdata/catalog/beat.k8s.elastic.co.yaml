- resource:
    apiVersion: beat.k8s.elastic.co/v1beta1
    kind: Beat
    metadata: {name: a}
    spec: {type: filebeat, version: 9.0.0, daemonSet: {}}
  pods:
  - component: daemonset
    lifecycle: service
    labels: spec.daemonSet.podTemplate.metadata.labels
    annotations: spec.daemonSet.podTemplate.metadata.annotations

- resource:
    apiVersion: beat.k8s.elastic.co/v1beta1
    kind: Beat
    metadata: {name: a}
    spec: {type: filebeat, version: 9.0.0, deployment: {}}
  pods:
  - component: deployment
    lifecycle: service
    labels: spec.deployment.podTemplate.metadata.labels
    annotations: spec.deployment.podTemplate.metadata.annotations
