- resource:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: shop}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: shop}
    spec:
      schedule: "@daily"
      jobTemplate:
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: shop, image: "shop:1"}]}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.jobTemplate.spec.template.metadata.labels
    annotations: spec.jobTemplate.spec.template.metadata.annotations
