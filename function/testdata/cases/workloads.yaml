- name: workloads inside Lists
  given: [{apiVersion: v1, kind: List, items: [settings, web, {apiVersion: v1, kind: List, items: [probe]}]}, db]
  spec: {rules: [{exclude: [{name: db}], labels: {env: prod}}]}
  changes:
  - List items[1].spec.template.metadata.labels.env = "prod"
  - List items[2].items[0].metadata.labels.env = "prod"

- name: a List's selectors and sources count
  given: [{apiVersion: v1, kind: List, items: [front, {like: settings, metadata: {labels: {tier: back}}}]}, web]
  spec: {rules: [{propagate: [{from: {kind: ConfigMap}, labels: [tier]}]}]}
  results:
  - error selector-lost Deployment/web <pod>.labels.tier | Service front

- name: local-config resources pass through, unless the mark is false
  given:
  - {like: web, metadata: {annotations: {config.kubernetes.io/local-config: "true"}}}
  - {like: db, metadata: {annotations: {config.kubernetes.io/local-config: "false"}}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: patches and documents without a kind pass through
  given: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: patch}, spec: {replicas: 3}}, {replicaCount: 3}, db]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: a built-in kind's name in another group is not built in
  given: [{like: web, apiVersion: example.com/v1}, db]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]
  results:
  - warning unknown-workload Deployment/web spec.template | looks like a pod template

- name: a map that is not a map
  given: [{like: web, spec: {template: {metadata: {labels: [app=web]}}}}, db]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error invalid-input Deployment/web <pod>.labels | must be a map, but is a list

- name: a key that is there twice
  given: [{like: web, spec: {template: {metadata: {annotations: {note: a, note: b}}}}}]
  spec: {rules: [{annotations: {owner: data}}]}
  results:
  - error invalid-input Deployment/web <pod>.annotations.note | twice

- name: a broken map does not keep a rule from the other one
  given:
  - {like: web, spec: {template: {metadata: {annotations: {note: a, note: b}}}}}
  - {like: db, spec: {template: {metadata: {labels: [app=db]}}}}
  spec: {rules: [{selectors: [{name: web}], labels: {env: prod}}, {selectors: [{name: db}], annotations: {owner: data}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - StatefulSet/db <pod>.annotations.owner = "data"
  results:
  - warning invalid-input Deployment/web <pod>.annotations.note | twice
  - warning invalid-input StatefulSet/db <pod>.labels | must be a map

- name: unless the rule selects by it
  given: [{like: web, spec: {template: {metadata: {annotations: [note]}}}}]
  spec: {rules: [{exclude: [{podAnnotationSelector: note}], labels: {env: prod}}]}
  results:
  - error invalid-input Deployment/web <pod>.annotations | must be a map

- name: a broken template that no rule selects
  given: [{like: web, spec: {template: {metadata: {labels: [app=web]}}}}, db]
  spec: {rules: [{selectors: [{name: db}], labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]
  quiet: [invalid-input]

- name: a template found by shape is reported and left alone
  given: [runner, web]
  spec: {rules: [{selectors: [{kind: .*}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning unknown-workload Runner/ci spec.template | add the selector ... Runner ... declare the kind

- name: templates found by shape are edited if a selector names the kind, but not in status
  given: [{like: runner, status: {last: {spec: {containers: []}}}}, pipeline]
  spec: {rules: [{selectors: [{kind: Pipeline|Runner}], labels: {env: prod}}]}
  changes:
  - Runner/ci <pod>.labels.env = "prod"
  - Pipeline/build spec.steps[0].template.metadata.labels.env = "prod"
  quiet: [unknown-workload]

- name: an unknown kind that is excluded, or has no template, is not reported
  given: [runner, {like: pipeline, spec: {steps: [{spec: {containers: 3}}]}}, web]
  spec: {rules: [{exclude: [{kind: Runner}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  quiet: [unknown-workload]

- name: the kinds of Kubernetes are never searched
  given:
  - {like: runner-crd, spec: {example: {spec: {containers: []}}}}
  - {like: settings, data: {spec: {containers: []}}}
  - {like: runner, apiVersion: resource.k8s.io/v1, kind: ResourceClaim}
  - web
  spec: {rules: [{selectors: [{kind: CustomResourceDefinition|ConfigMap|ResourceClaim|Deployment}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: declared paths go through lists and maps
  given: [pipeline]
  spec:
    workloads:
    - group: example.com
      kind: Pipeline
      pods:
      - {component: step, at: "spec.steps[].template"}
      - {component: gate, at: "spec.steps[type=approval]", labels: pod.tags}
      - {component: pool, at: spec.pools.*, labels: podLabels}
    rules: [{labels: {env: prod}}]
  changes:
  - Pipeline/build spec.steps[0].template.metadata.labels.env = "prod"
  - Pipeline/build spec.steps[1].pod.tags.env = "prod"
  - Pipeline/build spec.pools.small.podLabels.env = "prod"
  - Pipeline/build spec.pools.large.podLabels.env = "prod"

- name: at is never created
  given: [{like: agents, spec: {agentDeployment: null}}, web]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  quiet: [unreachable]

- name: pods that exist by when, without their at, are unreachable
  given: [pipeline]
  spec:
    workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.steps[].template", when: spec.steps}]}]
    rules: [{labels: {env: prod}}]
  changes: ['Pipeline/build spec.steps[0].template.metadata.labels.env = "prod"']
  results:
  - warning unreachable Pipeline/build spec.steps[1].template | never creates spec.steps[1].template

- name: with a field for labels only, annotations are unreachable
  given: [runner]
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{at: spec, labels: podLabels}]}]
    rules: [{labels: {env: prod}, annotations: {note: x}}]
  changes: [Runner/ci spec.podLabels.env = "prod"]
  results:
  - warning unreachable Runner/ci spec | no field for annotations

- name: a declared selector, reserved key and lifecycle take effect
  given: [{like: runner, spec: {selector: {app: ci}, template: {metadata: {labels: {app: ci}}}}}]
  spec:
    workloads:
    - {group: example.com, kind: Runner, pods: [{at: spec.template, selector: spec.selector, reserved: [example.com/*], lifecycle: batch}]}
    rules: [{selectors: [{lifecycle: batch}], labels: {app: other, example.com/run: x}}]
  results:
  - error own-selector Runner/ci <pod>.labels.app | "app=ci"
  - error reserved-key Runner/ci <pod>.labels[example.com/run] | belongs to the operator

- name: a declared component replaces the catalog's of that name and leaves the others
  given: [kafka]
  spec:
    workloads: [{group: kafka.banzaicloud.io, kind: KafkaCluster, pods: [{component: envoy, at: spec, labels: envoyConfig.labels}]}]
    rules: [{exclude: [{component: cruise-control}], labels: {env: prod}}]
  changes:
  - KafkaCluster/data/events spec.envoyConfig.labels.env = "prod"
  - KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.env = "prod"

- name: a resource that does not have its declared shape
  given: [pipeline]
  spec:
    workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.pools[]"}]}]
    rules: [{labels: {env: prod}}]
  results:
  - error invalid-input Pipeline/build spec.pools | must be a list, but is a map

- name: bad declarations
  given: [web]
  spec:
    workloads:
    - {group: example.com/v1, kind: A, pods: [{at: "spec.steps[=job]"}]}
    - {kind: B, pods: [{at: spec, labels: "steps[].labels"}]}
    - {kind: C, pods: [{at: $.spec, when: "spec[]x"}]}
    - {kind: D, pods: [{labels: podLabels}]}
    - {kind: E, pods: [{at: spec, labels: meta, annotations: meta.notes}]}
    - {kind: F, pods: [{at: spec.a}, {at: spec.b}]}
    - {kind: G, pods: [{podSelector: "!app"}]}
    - {kind: H}
    - {kind: I, pods: [{at: spec, labels: selector.matchLabels}]}
    rules: [{labels: {env: prod}}]
  results:
  - error invalid-config PodMetadata/test spec.workloads[8].pods[0].at | in a selector
  - error invalid-config PodMetadata/test spec.workloads[0].group | without a version
  - error invalid-config PodMetadata/test spec.workloads[0].pods[0].at | write [] for each item
  - error invalid-config PodMetadata/test spec.workloads[1].pods[0].labels | only field names
  - error invalid-config PodMetadata/test spec.workloads[2].pods[0].at | "$" is not a field name
  - error invalid-config PodMetadata/test spec.workloads[2].pods[0].when | a dot must follow
  - error invalid-config PodMetadata/test spec.workloads[3].pods[0].at | is missing
  - error invalid-config PodMetadata/test spec.workloads[4].pods[0].at | one inside the other
  - error invalid-config PodMetadata/test spec.workloads[5].pods[1] | declared twice
  - error invalid-config PodMetadata/test spec.workloads[6].pods[0].podSelector | unrelated pods
  - error invalid-config PodMetadata/test spec.workloads[7] | at least one entry under pods

- name: partOf must name another component
  given: [runner]
  spec:
    workloads:
    - {group: example.com, kind: Runner, pods: [{when: spec, partOf: main}, {component: cache, when: spec, partOf: mian}]}
    - {group: kafka.banzaicloud.io, kind: KafkaCluster, pods: [{component: proxy, when: spec, partOf: envoy}]}
    rules: [{labels: {env: prod}}]
  results:
  - error invalid-config PodMetadata/test spec.workloads[0].pods[0].partOf | component
  - error invalid-config PodMetadata/test spec.workloads[0].pods[1].partOf | component

- name: a component may be declared once for each version
  given: [runner, {like: runner, apiVersion: example.com/v2, metadata: {name: next}}]
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{versions: [v1], at: spec.template}, {versions: [v2], at: spec, labels: podLabels}]}]
    rules: [{labels: {env: prod}}]
  changes:
  - Runner/ci <pod>.labels.env = "prod"
  - Runner/next spec.podLabels.env = "prod"

- name: each item of a list goes by the selector beside it
  given:
  - like: pipeline
    spec:
      steps:
      - {selector: {app: a}, template: {metadata: {labels: {app: a}}}}
      - {selector: {step: b}, template: {metadata: {labels: {app: b, step: b}}}}
  spec:
    workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.steps[].template", selector: "spec.steps[].selector"}]}]
    rules: [{remove: {labels: [app]}}]
  results:
  - error own-selector Pipeline/build spec.steps[0].template.metadata.labels.app | "app=a"

- name: a broken template is not skipped for want of labels to select it by
  given: [{like: web, spec: {template: {metadata: broken}}}]
  spec: {rules: [{selectors: [{podLabelSelector: app=web}], labels: {env: prod}}]}
  results:
  - error invalid-input Deployment/web <pod> | must be a map

- name: a List that is marked local-config passes through whole
  given: [{apiVersion: v1, kind: List, metadata: {annotations: {config.kubernetes.io/local-config: "true"}}, items: [web]}, db]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [StatefulSet/db <pod>.labels.env = "prod"]

- name: a declared path that looks misspelt is reported
  given: [runner, web]
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{at: spec.tempalte}, {component: optional, at: spec.sidekick}]}]
    rules: [{labels: {env: prod}}]
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning no-match PodMetadata/test spec.workloads[0].pods[0].at | did you mean "template"

- name: a rule cannot hide a Pod from the cluster
  given: [{apiVersion: v1, kind: Pod, metadata: {name: probe}}]
  spec: {rules: [{annotations: {config.kubernetes.io/local-config: "true"}}]}
  results:
  - error reserved-key Pod/probe metadata.annotations[config.kubernetes.io/local-config] | the host

- name: a selector beside a template that is found by shape is its own, if it matches
  given:
  - {like: runner, spec: {selector: {matchLabels: {app: ci}}, template: {metadata: {labels: {app: ci}}}}}
  - {like: runner, metadata: {name: nodes}, spec: {selector: {app: linux}, template: {metadata: {labels: {app: ci}}}}}
  spec: {rules: [{selectors: [{kind: Runner}], labels: {app: build}}]}
  results:
  - error own-selector Runner/ci <pod>.labels.app | "app=ci"

- name: a field that is named for pods is reported, and not edited even if a selector names the kind
  given:
  - web
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: hot}, spec: {nodes: [{podLabels: {a: b}}]}}
  spec: {rules: [{selectors: [{kind: Cache|Deployment}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - "warning unknown-workload Cache/hot spec.nodes[0].podLabels | suggests that it makes pods ... declare the kind ... scope: cluster"

- name: resources of one unknown kind give one warning, whatever gave each away
  given:
  - web
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: hot}, spec: {nodes: [{podLabels: {a: b}}]}}
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: cold}, spec: {podTemplate: {}}}
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: warm}, spec: {template: {spec: {containers: []}}}}
  - {apiVersion: example.org/v1, kind: Cache, metadata: {name: other}, spec: {nodes: [{podLabels: {a: b}}]}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning unknown-workload Cache/cold spec.podTemplate | The same goes for 2 other resources
  - warning unknown-workload Cache/other spec.nodes[0].podLabels | suggests

- name: a field that only the CRD names for pods is reported
  given:
  - web
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: hot}, spec: {size: 1}}
  - {apiVersion: example.com/v2, kind: Cache, metadata: {name: plain}, spec: {size: 1}}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: caches.example.com}
    spec:
      group: example.com
      names: {kind: Cache, plural: caches}
      versions:
      - name: v1
        schema: {openAPIV3Schema: {properties: {spec: {properties: {nodes: {items: {properties: {podMetadata: {type: object}}}}}}}}}
      - name: v2
        schema:
          openAPIV3Schema:
            properties:
              spec: {properties: {podTemplate: {type: string}}}
              status: {properties: {podLabels: {type: object}}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning unknown-workload Cache/hot kind | spec.nodes[].podMetadata in its CRD suggests

- name: such a name is no sign of pods in status, or on a reference
  given: [web, {apiVersion: example.com/v1, kind: Cache, metadata: {name: hot}, spec: {podTemplate: default}, status: {podLabels: {a: b}}}]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  quiet: [unknown-workload]

- name: pods that only a field's name tells of meet no requirement
  given: [{apiVersion: example.com/v1, kind: Cache, metadata: {name: hot}, spec: {nodes: [{podLabels: {a: b}}]}}]
  spec: {rules: [{require: {labels: [a]}}]}
  results:
  - warning unknown-workload Cache/hot spec.nodes[0].podLabels | suggests
  - error missing-key Cache/hot spec.nodes[0].podLabels | cannot tell ... declare the kind
  - warning no-match PodMetadata/test spec.rules[0] | a kind that podmeta does not know
