- name: no selector means every workload, and nothing but the pods' metadata
  given: [web, db, report, probe, front, settings]
  spec: {rules: [{labels: {env: prod}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - StatefulSet/db <pod>.labels.env = "prod"
  - CronJob/report spec.jobTemplate.spec.template.metadata.labels.env = "prod"
  - Pod/probe metadata.labels.env = "prod"
  quiet: [invalid-config, invalid-input, no-match]

- name: any one selector may match
  given: [web, db, probe]
  spec: {rules: [{selectors: [{kind: Deployment}, {name: db}], labels: {env: prod}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - StatefulSet/db <pod>.labels.env = "prod"

- name: all fields of a selector must match
  given: [web, db]
  spec: {rules: [{selectors: [{kind: Deployment, name: db}], labels: {env: prod}}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0] | selects no pods ... all the fields

- name: each alternative of an expression is anchored
  given: [web, db, {like: web, metadata: {name: web-admin}}, {like: db, metadata: {name: old-db}}]
  spec: {rules: [{selectors: [{name: web|db}], labels: {env: prod}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - StatefulSet/db <pod>.labels.env = "prod"

- name: group and version are expressions
  given: [web, report, {like: db, apiVersion: apps/v1beta2}]
  spec: {rules: [{selectors: [{group: app., version: v\d}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: a kind is case-sensitive, and the nearest is suggested
  given: [web]
  spec: {rules: [{selectors: [{kind: deployment}], labels: {env: prod}}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0] | did you mean "Deployment"?

- name: a name that matches nothing is reported though another selector matches
  given: [web, db]
  spec: {rules: [{selectors: [{name: wep}, {name: db}, {kind: Job}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]
  results:
  - warning no-match PodMetadata/test spec.rules[0].selectors[0] | "wep" ... did you mean "web"?

- name: an input without workloads
  given: [settings]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0] | the input has no pod templates

- name: the original and the current name match, but not one between
  kustomize: true
  given:
  - like: web
    metadata: {name: eu-prod-web, annotations: {internal.config.kubernetes.io/previousNames: "web,prod-web"}}
  spec:
    rules:
    - {selectors: [{name: web}], labels: {original: x}}
    - {selectors: [{name: prod-web}], labels: {between: x}}
    - {selectors: [{name: eu-prod-web}], labels: {current: x}}
  changes:
  - Deployment/eu-prod-web <pod>.labels.original = "x"
  - Deployment/eu-prod-web <pod>.labels.current = "x"
  results:
  - warning no-match PodMetadata/test spec.rules[1] | "prod-web"

- name: the original namespace matches
  given: [{like: web-in-shop, metadata: {annotations: {internal.config.kubernetes.io/previousNamespaces: base}}}, db]
  spec: {rules: [{selectors: [{namespace: base}], labels: {env: prod}}]}
  changes: [Deployment/shop/web <pod>.labels.env = "prod"]

- name: an unset namespace counts as default
  given: [web-in-shop, db]
  spec: {rules: [{selectors: [{namespace: default}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: defaultNamespace is matched and never written
  given: [db, {like: web, metadata: {namespace: other}}]
  spec: {defaultNamespace: shop, rules: [{selectors: [{namespace: shop}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: with defaultNamespace an unset namespace is not default
  given: [db]
  spec: {defaultNamespace: shop, rules: [{selectors: [{namespace: default}], labels: {env: prod}}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0] | "shop"

- name: labelSelector and annotationSelector read the resource's own metadata
  given: [web, {like: db, metadata: {labels: {tier: front}}}, {like: web, metadata: {name: api, annotations: {audit: pci}}}]
  spec: {rules: [{selectors: [{labelSelector: "tier in (front,back)"}, {annotationSelector: audit=pci}], labels: {env: prod}}]}
  changes:
  - StatefulSet/db <pod>.labels.env = "prod"
  - Deployment/api <pod>.labels.env = "prod"

- name: podLabelSelector reads the pods' labels
  given: [web, {like: db, metadata: {labels: {tier: front}}}]
  spec: {rules: [{selectors: [{podLabelSelector: "tier,app!=db"}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: podAnnotationSelector reads the pods' annotations
  given:
  - {like: web, metadata: {annotations: {audit: pci}}}
  - {like: db, spec: {template: {metadata: {annotations: {audit: pci}}}}}
  spec: {rules: [{selectors: [{podAnnotationSelector: audit=pci}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: serviceAccount is an expression, and unset is default
  given: [web, db]
  spec:
    rules:
    - {selectors: [{serviceAccount: stor.*}], labels: {account: own}}
    - {selectors: [{serviceAccount: default}], labels: {account: shared}}
  changes:
  - StatefulSet/db <pod>.labels.account = "own"
  - Deployment/web <pod>.labels.account = "shared"

- name: pods without a pod spec have no known service account
  given: [agents, web]
  spec: {rules: [{selectors: [{serviceAccount: default}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: lifecycle goes by the kind, and for a Pod by its restartPolicy
  given: [web, report, probe, {like: probe, metadata: {name: once}, spec: {restartPolicy: Never}}]
  spec:
    rules:
    - {selectors: [{lifecycle: batch}], labels: {runs: once}}
    - {selectors: [{lifecycle: service}], labels: {runs: always}}
  changes:
  - Deployment/web <pod>.labels.runs = "always"
  - CronJob/report spec.jobTemplate.spec.template.metadata.labels.runs = "once"
  - Pod/probe metadata.labels.runs = "always"
  - Pod/once metadata.labels.runs = "once"

- name: component picks some of a resource's pods
  given: [kafka]
  spec: {rules: [{selectors: [{component: broker.*}], labels: {env: prod}}]}
  changes: [KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.env = "prod"]

- name: selectors see a resource as it arrived
  given: [web]
  spec:
    rules:
    - remove: {labels: [tier]}
    - {selectors: [{podLabelSelector: tier=front}], labels: {was: front}}
  changes:
  - Deployment/web <pod>.labels.tier removed
  - Deployment/web <pod>.labels.was = "front"
  quiet: [unstable-rules]

- name: selecting by a key that an earlier rule sets is unstable
  given: [web]
  spec:
    rules:
    - labels: {env: prod}
    - {selectors: [{podLabelSelector: env=prod}], labels: {paged: always}}
  results:
  - error unstable-rules Deployment/web <pod>.labels.paged | a second run ... rules[1] sets label "paged"
  - warning no-match PodMetadata/test spec.rules[1] | selects no pods ... all the fields

- name: a Pod's own labels are its pods' labels on the second run
  given: [probe]
  spec:
    rules:
    - {selectors: [{labelSelector: "!env"}], labels: {env: prod}}
    - {selectors: [{labelSelector: env}], labels: {env: test}}
  results:
  - error unstable-rules Pod/probe metadata.labels.env | from "prod" to "test"
  - warning no-match PodMetadata/test spec.rules[1] | selects no pods

- name: exclude wins over a selector
  given: [web, db, {like: db, metadata: {name: db-replica}}]
  spec: {rules: [{selectors: [{group: apps}], exclude: [{name: db-.*}, {podLabelSelector: tier=front}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: exclude holds for its own rule only
  given: [web, db]
  spec: {rules: [{exclude: [{name: db}], labels: {a: x}}, {selectors: [{name: db}], labels: {b: x}}]}
  changes:
  - Deployment/web <pod>.labels.a = "x"
  - StatefulSet/db <pod>.labels.b = "x"

- name: an exclude whose name matches nothing is reported, one by kind is not
  given: [web]
  spec: {rules: [{exclude: [{name: wbe}, {kind: Job}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning no-match PodMetadata/test spec.rules[0].exclude[0] | did you mean "web"?

- name: a rule that excludes all it selects
  given: [web]
  spec: {rules: [{exclude: [{kind: Deployment}], labels: {env: prod}}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0] | excluded
