- name: a label that the workload's own selector needs cannot change
  given: [web]
  spec: {rules: [{labels: {app: shop}}]}
  results:
  - error own-selector Deployment/web <pod>.labels.app | from "web" to "shop" ... needs "app=web" ... exclude

- name: nor can it be removed
  given: [web]
  spec: {rules: [{remove: {labels: ["*"]}}]}
  results:
  - error own-selector Deployment/web <pod>.labels.app | removes label "app"

- name: a new label can break the workload's own matchExpressions
  given: [{like: web, spec: {selector: {matchExpressions: [{key: canary, operator: DoesNotExist}]}}}]
  spec: {rules: [{labels: {canary: x}}]}
  results:
  - error own-selector Deployment/web <pod>.labels.canary | "!canary"

- name: a selected label may change to another value that the selector allows
  given: [{like: web, spec: {selector: {matchExpressions: [{key: tier, operator: In, values: [front, edge]}]}}}]
  spec: {rules: [{labels: {tier: edge}}]}
  changes: [Deployment/web <pod>.labels.tier = "edge"]
  quiet: [own-selector]

- name: a ReplicationController without a selector is given the one to add
  given: [legacy]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error defaulted-selector ReplicationController/legacy <pod>.labels.env | add spec.selector ... {"app":"legacy"}

- name: an extensions workload defaults its selector too
  given: [{like: legacy, apiVersion: extensions/v1beta1, kind: Deployment}]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error defaulted-selector Deployment/legacy <pod>.labels.env | add spec.selector.matchLabels

- name: annotations, or a selector that is spelt out, are safe
  given: [legacy, {like: legacy, metadata: {name: pinned}, spec: {selector: {app: legacy}}}]
  spec:
    rules:
    - {selectors: [{name: legacy}], annotations: {note: x}}
    - {selectors: [{name: pinned}], labels: {env: prod}}
  changes:
  - ReplicationController/legacy <pod>.annotations.note = "x"
  - ReplicationController/pinned <pod>.labels.env = "prod"
  quiet: [defaulted-selector]

- name: a Job whose template changes must be replaced
  given: [migrate]
  spec: {rules: [{annotations: {note: x}}]}
  changes: [Job/migrate <pod>.annotations.note = "x"]
  results:
  - info immutable-template Job/migrate spec.template | delete it first

- name: a CronJob, and a Job that has the key already, need no replacing
  given: [report, {like: migrate, spec: {template: {metadata: {labels: {env: prod}}}}}]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [CronJob/report spec.jobTemplate.spec.template.metadata.labels.env = "prod"]
  quiet: [immutable-template]

- name: keys that the controllers own
  given: [web, report]
  spec:
    rules:
    - {selectors: [{name: web}], labels: {pod-template-hash: abc}}
    - {selectors: [{name: report}], labels: {job-name: abc}}
  results:
  - error reserved-key Deployment/web <pod>.labels.pod-template-hash | belongs to
  - error reserved-key CronJob/report spec.jobTemplate.spec.template.metadata.labels.job-name | belongs to

- name: one operator's key is free on other pods
  given: [web]
  spec: {rules: [{labels: {brokerId: "1"}}]}
  changes: [Deployment/web <pod>.labels.brokerId = "1"]
  quiet: [reserved-key]

- name: a host's annotation on a Pod is reserved
  given: [probe]
  spec: {rules: [{annotations: {internal.config.kubernetes.io/path: other.yaml}}]}
  results:
  - error reserved-key Pod/probe metadata.annotations[internal.config.kubernetes.io/path] | belongs to the host

- name: an operator's claim to a common label leaves the annotation of that name free
  given: [kafka]
  spec: {rules: [{selectors: [{component: broker-group}], annotations: {app: billing}}]}
  changes: [KafkaCluster/data/events spec.brokerConfigGroups.default.brokerAnnotations.app = "billing"]
  quiet: [reserved-key]

- name: its own annotations are not
  given: [kafka]
  spec: {rules: [{selectors: [{component: envoy}], annotations: {envoy.yaml.hash: abc}}], checks: {shared-field: "off"}}
  results:
  - error reserved-key KafkaCluster/data/events spec.envoyConfig.annotations[envoy.yaml.hash] | belongs to the operator

- name: a Job may come with its own name as job-name, or with the labels of its selector, but no others
  given:
  - {like: migrate, spec: {template: {metadata: {labels: {job-name: other}}}}}
  - {like: migrate, metadata: {name: named}, spec: {template: {metadata: {labels: {job-name: named}}}}}
  - like: migrate
    metadata: {name: exported}
    spec:
      selector: {matchLabels: {batch.kubernetes.io/controller-uid: a1}}
      template: {metadata: {labels: {batch.kubernetes.io/controller-uid: a1, controller-uid: a1}}}
  spec: {mode: check}
  results:
  - error reserved-key Job/migrate <pod>.labels.job-name | is "other" ... the Job controller
