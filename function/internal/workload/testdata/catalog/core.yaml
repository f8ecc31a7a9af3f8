- resource:
    apiVersion: v1
    kind: Pod
    metadata: {name: shop}
    spec: {containers: [{name: shop, image: "shop:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: metadata.labels
    annotations: metadata.annotations

- resource:
    apiVersion: v1
    kind: PodTemplate
    metadata: {name: shop}
    template: {spec: {restartPolicy: Never, containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: batch
    labels: template.metadata.labels
    annotations: template.metadata.annotations

- resource:
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: shop}
    spec:
      template: {spec: {containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
