- resource:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      template: {spec: {containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: shop}
    spec:
      template: {spec: {containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: shop}
    spec:
      template: {spec: {containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: shop}
    spec:
      template: {spec: {containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
