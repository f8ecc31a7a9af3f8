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

- name: pods that move between the peers of one rule lose nothing
  given:
  - web
  - {like: policy, spec: {ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}, {podSelector: {matchLabels: {tier: back}}}]}]}}
  - {like: policy, metadata: {name: open}, spec: {ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}, {namespaceSelector: {}}]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]
  quiet: [selector-lost, selector-gained]

- name: pods that move between two rules do, and a block of addresses does not keep them
  given:
  - web
  - like: policy
    spec:
      ingress:
      - {from: [{podSelector: {matchLabels: {tier: front}}}, {ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: 80}]}
      - {from: [{podSelector: {matchLabels: {tier: back}}}], ports: [{port: 5432}]}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | so NetworkPolicy guard (ingress peer) would
  - warning selector-gained Deployment/web <pod>.labels.tier | so NetworkPolicy guard (ingress peer) would

- name: rules of a direction that policyTypes leaves out have no effect
  given:
  - web
  - like: policy
    spec:
      policyTypes: [Egress]
      ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{podSelector: {matchLabels: {tier: front}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | so NetworkPolicy guard (egress peer) would

- name: batch pods may leave a Service and a budget that keep other pods
  given:
  - web
  - front
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: budget}, spec: {selector: {matchLabels: {tier: front}}}}
  - {like: report, spec: {jobTemplate: {spec: {template: {metadata: {labels: {tier: front}}}}}}}
  spec: {rules: [{selectors: [{lifecycle: batch}], labels: {tier: batch}}]}
  changes: [CronJob/report spec.jobTemplate.spec.template.metadata.labels.tier = "batch"]
  quiet: [selector-lost]

- name: but not a policy, or a Service that has no others
  given:
  - web
  - {like: policy, spec: {podSelector: {matchLabels: {tier: front}}}}
  - {like: front, spec: {selector: {job: report}}}
  - {like: report, spec: {jobTemplate: {spec: {template: {metadata: {labels: {tier: front, job: report}}}}}}}
  spec: {rules: [{selectors: [{lifecycle: batch}], labels: {tier: batch}}]}
  results:
  - error selector-lost CronJob/report ...labels.tier | so NetworkPolicy guard, Service front would

- name: nor a Service whose other pods leave too
  given: [web, front, {like: report, spec: {jobTemplate: {spec: {template: {metadata: {labels: {tier: front}}}}}}}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost CronJob/report ...labels.tier | so Service front would
  - error selector-lost Deployment/web <pod>.labels.tier | so Service front would

- name: pods that opt in to a webhook, or out of it, are meant to
  given:
  - web
  - {like: db, spec: {template: {metadata: {labels: {example.com/inject: "true"}}}}}
  - probe
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: injector}
    webhooks:
    - {rules: [{apiGroups: [""], resources: [pods]}], objectSelector: {matchLabels: {example.com/inject: "true"}}}
    - {rules: [{apiGroups: [""], resources: [pods]}], objectSelector: {matchExpressions: [{key: example.com/skip, operator: DoesNotExist}]}}
  spec:
    rules:
    - {selectors: [{name: web}], labels: {example.com/inject: "true"}}
    - {selectors: [{name: db}], labels: {example.com/inject: "false"}}
    - {selectors: [{name: probe}], labels: {example.com/skip: always}}
  changes:
  - Deployment/web <pod>.labels[example.com/inject] = "true"
  - StatefulSet/db <pod>.labels[example.com/inject] = "false"
  - Pod/probe metadata.labels[example.com/skip] = "always"
  quiet: [selector-lost, selector-gained]

- name: pods whose label is swept away with others are not
  given:
  - {like: probe, metadata: {labels: {example.com/inject: "true"}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: injector}
    webhooks: [{rules: [{apiGroups: [""], resources: [pods]}], objectSelector: {matchLabels: {example.com/inject: "true"}}}]
  spec: {rules: [{remove: {labels: [example.com/*]}}]}
  results:
  - error selector-lost Pod/probe metadata.labels[example.com/inject] | so MutatingWebhookConfiguration injector would

- name: the search stops once it has enough selectors to name
  given:
  - web
  - {like: front, metadata: {name: a}}
  - {like: front, metadata: {name: b}}
  - {like: front, metadata: {name: c}}
  - {like: front, metadata: {name: d}}
  - {like: front, metadata: {name: e}}
  - {like: front, metadata: {name: f}}
  - {like: front, metadata: {name: g}}
  - {like: front, metadata: {name: h}}
  - {like: front, metadata: {name: i}}
  - {like: front, metadata: {name: j}}
  - {like: front, metadata: {name: k}}
  - {like: front, metadata: {name: l}}
  - {like: front, metadata: {name: m}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service a, Service b, Service c and at least 9 more

- name: nothing is guessed about the labels that a chart gives its pods
  given:
  - web
  - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: chart}, spec: {}}
  - {like: policy, spec: {podSelector: {matchExpressions: [{key: env, operator: DoesNotExist}, {key: role, operator: NotIn, values: [db]}]}}}
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.env | so NetworkPolicy guard would

- name: a config declares a kind that selects pods
  given: [web, {apiVersion: example.com/v1, kind: Firewall, metadata: {name: edge}, spec: {rules: [{pods: {tier: front}}]}}]
  spec:
    selectingKinds: [{group: example.com, kind: Firewall, selectors: [{role: rule, at: "spec.rules[]", selector: pods}]}]
    rules: [{labels: {tier: back}}]
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | so Firewall edge (rule) would

- name: a declaration takes the place of a built-in kind, or turns it off
  given:
  - web-in-shop
  - front
  - {apiVersion: security.istio.io/v1, kind: AuthorizationPolicy, metadata: {name: deny, namespace: mesh}, spec: {selector: {matchLabels: {tier: front}}}}
  spec:
    selectingKinds:
    - {kind: Service, selectors: []}
    - {group: security.istio.io, kind: AuthorizationPolicy, selectors: [{selector: selector, rootNamespace: mesh}]}
    rules: [{labels: {tier: back}}]
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so AuthorizationPolicy mesh/deny would

- name: each fault of a declaration is named
  given: [web]
  spec:
    selectingKinds:
    - {kind: Firewall}
    - {group: example.com/v1, kind: Firewall, selectors: []}
    - group: example.com
      kind: Firewall
      selectors:
      - {at: spec}
      - {at: ., selector: "pods["}
      - {selector: pods, when: {path: spec.types, in: []}}
      - {selector: pods, within: {kind: ConfigMap, name: spec.settings}}
      - {selector: pods, throughServices: true}
    - {group: example.com, kind: Firewall, selectors: []}
    rules: [{labels: {tier: back}}]
  results:
  - error invalid-config PodMetadata/test spec.selectingKinds[0] | needs a kind and a list under selectors
  - error invalid-config PodMetadata/test spec.selectingKinds[1].group | without a version
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[0] | needs selector
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[1].at | must start with a field
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[1].selector | bad path
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[2] | when.in
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[3].within.kind | must name a selecting kind
  - error invalid-config PodMetadata/test spec.selectingKinds[2].selectors[4] | no readsLabels
  - error invalid-config PodMetadata/test spec.selectingKinds[3] | declared twice

- name: in a kpt package too, a patch need not spell the key that changes
  given:
  - {like: web, metadata: {annotations: {config.kubernetes.io/path: web.yaml}}}
  - {like: front, metadata: {annotations: {config.kubernetes.io/path: front.yaml}}, spec: {selector: {app: changeme}}}
  - {apiVersion: v1, kind: Service, metadata: {name: front, namespace: shop, annotations: {config.kubernetes.io/path: patch.yaml}}, spec: {selector: {app: web}}}
  - apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    metadata: {name: all, annotations: {config.kubernetes.io/path: kustomization.yaml}}
    resources: [web.yaml, front.yaml]
    patches: [{path: patch.yaml}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service front would no longer select
