- name: a Service loses its pods to a changed label
  given: [web, front]
  spec: {rules: [{labels: {env: prod, tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service front would no longer select the pods of Deployment web

- name: a PodDisruptionBudget and a NetworkPolicy lose their pods to a removed label
  given:
  - web
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: budget}, spec: {selector: {matchLabels: {tier: front}}}}
  - {like: policy, spec: {podSelector: {matchExpressions: [{key: tier, operator: Exists}]}}}
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | NetworkPolicy guard, PodDisruptionBudget budget would

- name: a new label loses a NotIn
  given: [web, {like: policy, spec: {podSelector: {matchExpressions: [{key: env, operator: NotIn, values: [prod]}]}}}]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.env | NetworkPolicy guard

- name: selectors that match before and after, or never, are quiet
  given:
  - web
  - {like: policy, spec: {podSelector: {matchExpressions: [{key: tier, operator: In, values: [front, back]}]}}}
  - {like: policy, metadata: {name: all}}
  - {like: front, spec: {selector: {app: other}}}
  - {like: front, metadata: {name: back}, spec: {selector: {app: other, tier: back}}}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]
  quiet: [selector-lost, selector-gained]

- name: Services that select nothing in the cluster are quiet
  given:
  - web
  - {like: front, spec: {type: ExternalName}}
  - {like: front, metadata: {name: local, annotations: {config.kubernetes.io/local-config: "true"}}}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]

- name: a Service gains pods
  given: [db, front]
  spec: {rules: [{labels: {tier: front}}]}
  changes: [StatefulSet/db <pod>.labels.tier = "front"]
  results:
  - warning selector-gained StatefulSet/db <pod>.labels.tier | Service front would newly select

- name: another workload's selector gains pods
  given: [web, probe]
  spec: {rules: [{selectors: [{kind: Pod}], labels: {app: web}}]}
  changes: [Pod/probe metadata.labels.app = "web"]
  results:
  - warning selector-gained Pod/probe metadata.labels.app | Deployment web would newly select

- name: one change loses one Service and gains another
  given: [web, front, {like: front, metadata: {name: back}, spec: {selector: {tier: back}}}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service front
  - warning selector-gained Deployment/web <pod>.labels.tier | Service back

- name: three objects are named and the rest counted
  given:
  - web
  - {like: front, metadata: {name: a}}
  - {like: front, metadata: {name: b}}
  - {like: front, metadata: {name: c}}
  - {like: front, metadata: {name: d}}
  - {like: front, metadata: {name: e}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service a, Service b, Service c and 2 more

- name: affinity, anti-affinity and spread constraints
  given:
  - web
  - like: probe
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {tier: front}}}]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution: [{podAffinityTerm: {labelSelector: {matchLabels: {tier: front}}}}]
      topologySpreadConstraints: [{labelSelector: {matchLabels: {tier: front}}}]
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Pod probe (pod affinity) ... (pod anti-affinity) ... (spread constraint)

- name: an affinity term looks into the namespaces that it lists
  given:
  - web-in-shop
  - {like: web, metadata: {namespace: ops}}
  - like: probe
    metadata: {namespace: ops}
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{namespaces: [shop], labelSelector: {matchLabels: {tier: front}}}]
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | Pod ops/probe

- name: a selector in another namespace is quiet
  given:
  - web-in-shop
  - monitor
  - {like: front, metadata: {namespace: ops}}
  - {like: policy, metadata: {namespace: ops}, spec: {ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  quiet: [selector-lost]

- name: a selector without a namespace may be in any
  given: [web-in-shop, front]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | Service front

- name: pods without a namespace may be in any
  given: [web, {like: front, metadata: {namespace: ops}}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service ops/front

- name: defaultNamespace settles where they are
  given: [web, {like: front, metadata: {namespace: ops}}]
  spec: {defaultNamespace: shop, rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]

- name: a PodMonitor looks into the namespaces that it names, or into any
  given:
  - web-in-shop
  - {like: monitor, metadata: {name: named}, spec: {namespaceSelector: {matchNames: [shop]}}}
  - {like: monitor, metadata: {name: elsewhere}, spec: {namespaceSelector: {matchNames: [data]}}}
  - {like: monitor, metadata: {name: any}, spec: {namespaceSelector: {any: true}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodMonitor ops/any, PodMonitor ops/named would

- name: a peer's namespace selector is held against the Namespace's labels
  given:
  - shop
  - web-in-shop
  - like: policy
    metadata: {namespace: ops}
    spec:
      ingress: [{from: [{namespaceSelector: {matchLabels: {team: other}}, podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so NetworkPolicy ops/guard (egress peer) would

- name: a Namespace that is not in the input may have any label, but only its own name
  given:
  - web-in-shop
  - like: policy
    metadata: {namespace: ops}
    spec:
      ingress: [{from: [{namespaceSelector: {matchLabels: {team: other}}, podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: data}}, podSelector: {matchLabels: {tier: front}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so NetworkPolicy ops/guard (ingress peer) would

- name: an empty namespace selector is every namespace
  given:
  - shop
  - web-in-shop
  - {like: policy, metadata: {namespace: ops}, spec: {ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {tier: front}}}]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | ingress peer

- name: an operator's pods are compared too
  given: [kafka, {like: front, spec: {selector: {tier: front}}}]
  spec: {rules: [{selectors: [{component: broker-group}], labels: {tier: front}}]}
  changes: [KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.tier = "front"]
  results:
  - warning selector-gained KafkaCluster/data/events ...brokerLabels.tier | Service front

- name: annotations turn no selector
  given: [web, front]
  spec: {rules: [{annotations: {tier: back}}]}
  changes: [Deployment/web <pod>.annotations.tier = "back"]

- name: each object is blamed on the label that it selects by
  given:
  - {like: web, spec: {template: {metadata: {labels: {zone: a}}}}}
  - front
  - {apiVersion: v1, kind: Service, metadata: {name: zoned}, spec: {selector: {zone: a}}}
  spec: {rules: [{labels: {tier: back, zone: b}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | so Service front would
  - error selector-lost Deployment/web <pod>.labels.zone | so Service zoned would

- name: an object is named once
  given:
  - web
  - {like: policy, spec: {ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}, {podSelector: {matchLabels: {tier: front, app: web}}}]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | so NetworkPolicy guard (ingress peer) would

- name: a selector may also use a label that the controller adds
  given:
  - {like: db, spec: {template: {metadata: {labels: {tier: front}}}}}
  - {like: db, metadata: {name: cache}, spec: {template: {metadata: {labels: {tier: front}}}}}
  - {like: front, spec: {selector: {statefulset.kubernetes.io/pod-name: db-0}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost StatefulSet/db <pod>.labels.tier | Service front

- name: or one that an operator adds
  given:
  - kafka
  - {apiVersion: v1, kind: Service, metadata: {name: rack-a}, spec: {selector: {app: kafka, kafka_cr: events, rack: a}}}
  - {apiVersion: v1, kind: Service, metadata: {name: other}, spec: {selector: {app: kafka, kafka_cr: other, rack: a}}}
  spec: {rules: [{selectors: [{component: broker-group}], labels: {rack: b}}]}
  results:
  - error selector-lost KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.rack | so Service rack-a would

- name: a selector that leaves out Jobs' pods never had them to lose
  given:
  - {like: report, spec: {jobTemplate: {spec: {template: {metadata: {labels: {tier: front}}}}}}}
  - {like: policy, spec: {podSelector: {matchLabels: {tier: front}, matchExpressions: [{key: job-name, operator: DoesNotExist}]}}}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [CronJob/report spec.jobTemplate.spec.template.metadata.labels.tier = "back"]
  quiet: [selector-lost]
