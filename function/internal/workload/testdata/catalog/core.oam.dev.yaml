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
    name: queue
    lifecycle: service

# Types may name a version. Traits win, but for a labels trait on a cron-task, which misses its pods.
- resource:
    apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: a}
    spec:
      components:
      - {name: web, type: webservice@v1, traits: [{type: scaler}, {type: labels, properties: {podmeta-probe: old}}]}
      - {name: report, type: cron-task, traits: [{type: labels, properties: {podmeta-probe: old}}, {type: annotations@v2, properties: {podmeta-probe: old}}]}
      - {name: queue, type: worker, traits: [{type: labels}]}
      - {name: mail, type: worker, traits: [{type: scaler}]}
  pods:
  - component: webservice
    lifecycle: service
    labels: spec.components[0].properties.labels
    annotations: spec.components[0].properties.annotations
  - component: labels-trait
    overrides: webservice
    labels: spec.components[0].traits[1].properties
  - component: cron-task
    lifecycle: batch
    labels: spec.components[1].properties.labels
    annotations: spec.components[1].properties.annotations
  - component: annotations-trait
    overrides: cron-task
    annotations: spec.components[1].traits[1].properties
  - component: worker
    lifecycle: service
    name: queue
    labels: spec.components[2].traits[0].properties
  - component: worker
    lifecycle: service
    name: mail

# Plain objects go through the catalog.
- resource:
    apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: a}
    spec:
      components:
      - name: objects
        type: k8s-objects
        properties:
          objects:
          - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: edge}, spec: {template: {}}}
          - {apiVersion: batch/v1, kind: CronJob, spec: {jobTemplate: {spec: {template: {}}}}}
          - {apiVersion: v1, kind: Pod, spec: {restartPolicy: Never}}
          - {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, spec: {templates: [{metadata: {labels: {podmeta-probe: old}}}]}}
          - {apiVersion: example.com/v1, kind: Deployment, spec: {template: {}}}
          - {apiVersion: example.com/v1, kind: Cache, spec: {podLabels: {}}}
      - {name: settings, type: k8s-objects, properties: {objects: [{apiVersion: v1, kind: ConfigMap}]}}
      - {name: one, type: raw, properties: {apiVersion: batch/v1, kind: Job, spec: {template: {}}}}
  pods:
  - component: object-deployment
    lifecycle: service
    name: web
    namespace: edge
    labels: spec.components[0].properties.objects[0].spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[0].spec.template.metadata.annotations
  - component: object-cronjob
    lifecycle: batch
    labels: spec.components[0].properties.objects[1].spec.jobTemplate.spec.template.metadata.labels
    annotations: spec.components[0].properties.objects[1].spec.jobTemplate.spec.template.metadata.annotations
  - component: object-pod
    lifecycle: batch
    labels: spec.components[0].properties.objects[2].metadata.labels
    annotations: spec.components[0].properties.objects[2].metadata.annotations
  - component: object-workflowtemplate-steps
    lifecycle: batch
    labels: spec.components[0].properties.objects[3].spec.podMetadata.labels
    annotations: spec.components[0].properties.objects[3].spec.podMetadata.annotations
  - component: object-workflowtemplate-template
    overrides: object-workflowtemplate-steps
    labels: spec.components[0].properties.objects[3].spec.templates[0].metadata.labels
    annotations: spec.components[0].properties.objects[3].spec.templates[0].metadata.annotations
  - component: object-cache
    lifecycle: service
  - component: raw-job
    lifecycle: batch
    labels: spec.components[2].properties.spec.template.metadata.labels
    annotations: spec.components[2].properties.spec.template.metadata.annotations

- resource:
    apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: a}
    spec:
      components:
      - {name: assets, type: aws-s3}
      - {name: db, type: alibaba-rds@v2}
      - {name: chart, type: helmchart}
  pods:
  - component: terraform
    lifecycle: batch
    name: assets
  - component: terraform
    lifecycle: batch
    name: db
  - component: other
    lifecycle: service
  - component: other-batch
    lifecycle: batch
    partOf: other
