- resource:
    apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec:
      components:
      - {name: queue, type: worker, properties: {image: "queue:1"}}
      - {name: web, type: webservice, properties: {image: "web:1"}}
      - {name: logs, type: daemon, properties: {image: "logs:1"}}
      - {name: db, type: statefulset, properties: {image: "db:1"}}
      - {name: migrate, type: task, properties: {image: "migrate:1"}}
      - {name: report, type: cron-task, properties: {image: "report:1", schedule: "0 3 * * *"}}
      - {name: api, type: webservice, properties: {image: "api:1"}}
  pods:
  - component: webservice
    lifecycle: service
    labels: spec.components[1].properties.labels
    annotations: spec.components[1].properties.annotations
  - component: webservice
    lifecycle: service
    labels: spec.components[6].properties.labels
    annotations: spec.components[6].properties.annotations
  - component: daemon
    lifecycle: service
    labels: spec.components[2].properties.labels
    annotations: spec.components[2].properties.annotations
  - component: statefulset
    lifecycle: service
    labels: spec.components[3].properties.labels
    annotations: spec.components[3].properties.annotations
  - component: task
    lifecycle: batch
    labels: spec.components[4].properties.labels
    annotations: spec.components[4].properties.annotations
  - component: cron-task
    lifecycle: batch
    labels: spec.components[5].properties.labels
    annotations: spec.components[5].properties.annotations
  - component: worker
    lifecycle: service

# Of plain objects, only workloads count. Other component types are left alone.
- resource:
    apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: settings}
    spec:
      components:
      - name: objects
        type: k8s-objects
        properties:
          objects:
          - {kind: Deployment, spec: {template: {}}}
          - {kind: StatefulSet, spec: {template: {}}}
          - {kind: DaemonSet, spec: {template: {}}}
          - {kind: Job, spec: {template: {}}}
          - {kind: CronJob, spec: {jobTemplate: {spec: {template: {}}}}}
          - {kind: Report, spec: {template: {}}}
      - {name: chart, type: helm, properties: {chart: redis}}
  pods:
  - component: object-deployment
    lifecycle: service
    labels: spec.components[0].properties.objects[0].spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[0].spec.template.metadata.annotations
  - component: object-statefulset
    lifecycle: service
    labels: spec.components[0].properties.objects[1].spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[1].spec.template.metadata.annotations
  - component: object-daemonset
    lifecycle: service
    labels: spec.components[0].properties.objects[2].spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[2].spec.template.metadata.annotations
  - component: object-job
    lifecycle: batch
    labels: spec.components[0].properties.objects[3].spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[3].spec.template.metadata.annotations
  - component: object-cronjob
    lifecycle: batch
    labels: spec.components[0].properties.objects[4].spec.jobTemplate.spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[4].spec.jobTemplate.spec.template.metadata.annotations
