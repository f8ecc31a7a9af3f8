- name: the downward API reads keys that a rule removes
  given:
  - like: probe
    metadata: {labels: {a: x, b: x, c: x}, annotations: {a: x, d: x}}
    spec:
      containers: [{name: probe, env: [{name: A, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a']"}}}]}]
      initContainers: [{name: first, env: [{name: B, valueFrom: {fieldRef: {fieldPath: "metadata.labels['b']"}}}]}]
      volumes:
      - {name: one, downwardAPI: {items: [{fieldRef: {fieldPath: metadata.annotations}}, {fieldRef: {fieldPath: "metadata.labels['c']"}}]}}
      - {name: two, projected: {sources: [{downwardAPI: {items: [{fieldRef: {fieldPath: "metadata.annotations['d']"}}]}}]}}
  spec: {rules: [{remove: {labels: ["*"], annotations: [a, d]}}]}
  results:
  - error key-in-use Pod/probe metadata.labels.a | spec.containers[0].env[0].valueFrom.fieldRef.fieldPath reads it, so the variable would be empty
  - error key-in-use Pod/probe metadata.labels.b | spec.initContainers[0]
  - error key-in-use Pod/probe metadata.labels.c | spec.volumes[0].downwardAPI.items[1] ... the file would be empty
  - error key-in-use Pod/probe metadata.annotations.d | spec.volumes[1].projected

- name: a key that is read may change, and its namesake in the other map may go
  given:
  - like: probe
    metadata: {labels: {a: x}, annotations: {a: x}}
    spec: {containers: [{name: probe, env: [{name: A, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a']"}}}]}]}
  spec: {rules: [{labels: {a: z}, remove: {annotations: [a]}}]}
  changes: [Pod/probe metadata.labels.a = "z", Pod/probe metadata.annotations.a removed]
  quiet: [key-in-use]

- name: scheduling reads labels by their keys
  given:
  - like: probe
    metadata: {labels: {a: x, b: x, c: x}}
    spec:
      topologySpreadConstraints: [{matchLabelKeys: [a]}]
      affinity:
        podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{matchLabelKeys: [b]}]}
        podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{podAffinityTerm: {mismatchLabelKeys: [c]}}]}
  spec: {rules: [{remove: {labels: ["*"]}}]}
  results:
  - error key-in-use Pod/probe metadata.labels.a | topologySpreadConstraints[0].matchLabelKeys[0]
  - error key-in-use Pod/probe metadata.labels.b | podAffinity ... matchLabelKeys[0]
  - error key-in-use Pod/probe metadata.labels.c | podAntiAffinity ... mismatchLabelKeys[0]

- name: monitors read labels from the pods that they select
  given:
  - web
  - {apiVersion: monitoring.coreos.com/v1, kind: PodMonitor, metadata: {name: all}, spec: {selector: {}, podTargetLabels: [tier]}}
  - {apiVersion: monitoring.coreos.com/v1, kind: PodMonitor, metadata: {name: db}, spec: {selector: {matchLabels: {app: db}}, podTargetLabels: [tier]}}
  - {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMPodScrape, metadata: {name: job}, spec: {selector: {matchLabels: {app: web}}, jobLabel: tier}}
  - {apiVersion: monitoring.googleapis.com/v1, kind: PodMonitoring, metadata: {name: web}, spec: {selector: {}, targetLabels: {fromPod: [{from: tier}]}}}
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error key-in-use Deployment/web <pod>.labels.tier | but PodMonitor all, PodMonitoring web, VMPodScrape job would no longer find it

- name: a monitor is content with another value
  given: [web, {apiVersion: monitoring.coreos.com/v1, kind: PodMonitor, metadata: {name: all}, spec: {selector: {}, podTargetLabels: [tier]}}]
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]
  quiet: [key-in-use]

- name: each template of a resource answers for its own pod spec
  given:
  - like: pipeline
    spec:
      pools:
        small: {metadata: {labels: {tier: front}}, spec: {containers: [{name: a}]}}
        large: {metadata: {labels: {tier: front}}, spec: {topologySpreadConstraints: [{matchLabelKeys: [tier], labelSelector: {matchLabels: {tier: front}}}]}}
  spec:
    workloads: [{group: example.com, kind: Pipeline, pods: [{at: spec.pools.*}]}]
    rules: [{remove: {labels: [tier]}}]
  results:
  - error key-in-use Pipeline/build spec.pools.large.metadata.labels.tier | spec.pools.large.spec.topologySpreadConstraints[0]
  - error selector-lost Pipeline/build spec.pools.large.metadata.labels.tier | (spread constraint)
  - error selector-lost Pipeline/build spec.pools.small.metadata.labels.tier | (spread constraint)
