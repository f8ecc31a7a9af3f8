- name: without from, the source is the workload, and each map keeps to itself
  given: [{like: web, metadata: {labels: {team: a, example.com/cost: b, other: c}, annotations: {team: d, note: e}}}]
  spec: {rules: [{propagate: [{labels: [team, example.com/*], annotations: [note]}]}]}
  changes:
  - Deployment/web <pod>.labels.team = "a"
  - Deployment/web <pod>.labels[example.com/cost] = "b"
  - Deployment/web <pod>.annotations.note = "e"

- name: a pattern copies no bookkeeping key
  given:
  - like: web
    metadata:
      annotations:
        note: x
        config.kubernetes.io/origin: x
        config.k8s.io/owning-inventory: x
        internal.config.kubernetes.io/seqindent: compact
        internal.config.k8s.io/kpt-resource-id: x
        kustomize.config.k8s.io/behavior: x
        kustomize.config.kubernetes.io/any: x
        internal.kpt.dev/upstream-identifier: x
        postrenderer.helm.sh/postrender-filename: x
        deployment.kubernetes.io/revision: x
        kubectl.kubernetes.io/last-applied-configuration: x
        argocd.argoproj.io/tracking-id: x
  spec: {rules: [{propagate: [{annotations: ["*", config.*]}]}]}
  changes: [Deployment/web <pod>.annotations.note = "x"]

- name: a key that the source lacks is not removed, and the nearest is suggested
  given: [{like: web, metadata: {labels: {tiers: x}}}]
  spec: {rules: [{propagate: [{labels: [tier, absent/*]}]}]}
  results:
  - warning no-match PodMetadata/test spec.rules[0].propagate[0].labels | "tier", which is on no source; did you mean "tiers"?

- name: one source with the key is enough
  given: [{like: web, metadata: {labels: {team: a}}}, db]
  spec: {rules: [{propagate: [{labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "a"]
  quiet: [no-match]

- name: each workload reads its own Namespace
  given: [shop, {like: shop, metadata: {name: data, labels: {team: storage}}}, web-in-shop, {like: db, metadata: {namespace: data}}]
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}]}]}
  changes:
  - Deployment/shop/web <pod>.labels.team = "retail"
  - StatefulSet/data/db <pod>.labels.team = "storage"
  quiet: [no-source]

- name: a workload without a namespace reads the only Namespace
  given: [shop, web]
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "retail"]

- name: a workload without a namespace cannot choose among Namespaces
  given: [shop, {like: shop, metadata: {name: data}}, web]
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}]}]}
  results:
  - error no-source Deployment/web spec.template | defaultNamespace

- name: defaultNamespace chooses among Namespaces
  given: [{like: shop, metadata: {name: data, labels: {team: storage}}}, shop, web]
  spec: {defaultNamespace: shop, rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "retail"]

- name: another Namespace does not stand in for the workload's own
  given: [shop, {like: web, metadata: {namespace: data}}]
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}]}]}
  results:
  - error no-source Deployment/data/web spec.template | add the source

- name: a named resource in the workload's namespace
  given:
  - web-in-shop
  - {like: settings, metadata: {namespace: shop}}
  - {like: settings, metadata: {namespace: data, labels: {team: wrong}}}
  - {like: settings, metadata: {name: other, namespace: shop, labels: {team: wrong}}}
  spec: {rules: [{propagate: [{from: {kind: ConfigMap, name: settings}, labels: [team]}]}]}
  changes: [Deployment/shop/web <pod>.labels.team = "platform"]

- name: a local-config resource without a namespace is a source for all
  given: [web-in-shop, db, {like: settings, metadata: {annotations: {config.kubernetes.io/local-config: "true"}}}]
  spec: {rules: [{propagate: [{from: {name: settings}, labels: ["*"], annotations: ["*"]}]}]}
  changes:
  - Deployment/shop/web <pod>.labels.team = "platform"
  - StatefulSet/db <pod>.labels.team = "platform"

- name: a resource in another namespace is no source
  given: [web-in-shop, {like: settings, metadata: {namespace: data}}]
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: [team]}]}]}
  results:
  - error no-source Deployment/shop/web spec.template | spec.rules[0].propagate[0].from matches no resource

- name: defaultNamespace puts a workload beside its source
  given: [web, {like: settings, metadata: {namespace: shop}}]
  spec: {defaultNamespace: shop, rules: [{propagate: [{from: {labelSelector: team}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "platform"]

- name: of several matches the owner is taken
  given:
  - settings
  - {like: settings, metadata: {name: owner, labels: {team: owners}}}
  - {like: web, metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner}]}}
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "owners"]

- name: of several matches without an owner, three are named
  given:
  - web
  - {like: settings, metadata: {name: a}}
  - {like: settings, metadata: {name: b}}
  - {like: settings, metadata: {name: c}}
  - {like: settings, metadata: {name: d}}
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: [team]}]}]}
  results:
  - error no-source Deployment/web spec.template | 4 resources (ConfigMap a, ConfigMap b, ConfigMap c and 1 more) ... narrow

- name: two owners are as ambiguous as none
  given:
  - {like: settings, metadata: {name: a}}
  - {like: settings, metadata: {name: b}}
  - {like: web, metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a}, {apiVersion: v1, kind: ConfigMap, name: b}]}}
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: [team]}]}]}
  results:
  - error no-source Deployment/web spec.template | 2 resources

- name: a later propagation wins
  given: [shop, settings, web]
  spec: {rules: [{propagate: [{from: {kind: Namespace}, labels: [team]}, {from: {kind: ConfigMap}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "platform"]

- name: a propagated value must be a string
  given: [{like: web, metadata: {labels: {version: 1.10}}}]
  spec: {rules: [{propagate: [{labels: [version]}]}]}
  results:
  - error unquoted-value Deployment/web <pod>.labels.version | from Deployment web ... quote it there

- name: a propagated value is checked as any other
  given: [web, {like: settings, metadata: {labels: {team: two words, cost: ""}}}]
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: ["*"]}]}]}
  results:
  - error invalid-value Deployment/web <pod>.labels.team | from ConfigMap settings
  - error empty-value Deployment/web <pod>.labels.cost | from ConfigMap settings

- name: propagating from a Pod that the rules change is unstable
  given: [web, {like: probe, metadata: {labels: {team: a}}}]
  spec:
    rules:
    - {selectors: [{kind: Deployment}], propagate: [{from: {kind: Pod}, labels: [team]}]}
    - {selectors: [{kind: Pod}], labels: {team: b}}
  results:
  - error unstable-rules Deployment/web <pod>.labels.team | from "a" to "b"

- name: the annotation that holds a copy of a Secret is not propagated
  given: [web]
  spec: {rules: [{propagate: [{from: {kind: Secret}, annotations: [kubectl.kubernetes.io/last-applied-configuration]}]}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].propagate[0].annotations | a Secret's data

- name: nor is it if the source only turns out to be a Secret
  given: [web, {apiVersion: v1, kind: Secret, metadata: {name: login, annotations: {kapp.k14s.io/original: hunter2}}}]
  spec: {rules: [{propagate: [{from: {name: login}, annotations: [kapp.k14s.io/original]}]}]}
  results:
  - error no-source Deployment/web spec.template | Secret login, whose data must not be copied

- name: a source is found by any value of its label selector, and must meet the rest of it
  given: [web, settings, {like: settings, metadata: {name: other, labels: {team: data, old: "true"}}}]
  spec: {rules: [{propagate: [{from: {kind: ConfigMap, labelSelector: "team in (data,platform),!old"}, labels: [team]}]}]}
  changes: [Deployment/web <pod>.labels.team = "platform"]
