- name: pods without a field are a warning for a broad rule
  given: [kafka]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.env = "prod"]
  results:
  - warning unreachable KafkaCluster/data/events spec | envoy pods have no field for labels ... spec.admission
  - warning unreachable KafkaCluster/data/events spec.cruiseControlConfig | cruise-control pods ... exclude

- name: pods without a field are an error if the selector names their kind or component
  given: [kafka, bucket]
  spec: {rules: [{selectors: [{kind: Job|Configuration}, {component: envoy|cruise-.*}], labels: {env: prod}}]}
  results:
  - error unreachable Configuration/infra/bucket spec | job pods
  - error unreachable KafkaCluster/data/events spec | envoy pods
  - warning unreachable KafkaCluster/data/events spec.cruiseControlConfig | cruise-control pods

- name: the map that has a field is reached
  given: [kafka]
  spec: {rules: [{selectors: [{component: cruise-control}], annotations: {note: x}}]}
  changes: [KafkaCluster/data/events spec.cruiseControlConfig.cruiseControlAnnotations.note = "x"]
  quiet: [unreachable, shared-field]

- name: a field that also lands on other objects
  given: [kafka]
  spec: {rules: [{selectors: [{component: envoy}], annotations: {note: x}}]}
  changes: [KafkaCluster/data/events spec.envoyConfig.annotations.note = "x"]
  results:
  - info shared-field KafkaCluster/data/events spec.envoyConfig.annotations | also lands on Envoy's Deployment

- name: pods that are part of another component are reported once
  given:
  - like: kafka
    spec: {listenersConfig: {externalListeners: [{name: zoned, config: {ingressConfig: {east: {envoyConfig: {replicas: 2}}}}}]}}
  spec: {rules: [{selectors: [{component: envoy.*}], labels: {env: prod}}]}
  results:
  - warning unreachable KafkaCluster/data/events spec | its envoy pods

- name: pods that are part of another component are reported if selected alone
  given:
  - like: kafka
    spec: {listenersConfig: {externalListeners: [{name: zoned, config: {ingressConfig: {east: {envoyConfig: {replicas: 2}}}}}]}}
  spec: {rules: [{selectors: [{component: envoy-listener}], labels: {env: prod}}]}
  results:
  - error unreachable KafkaCluster/data/events ...east.envoyConfig | select the component envoy too

- name: an operator's selector label is reserved
  given: [kafka]
  spec: {rules: [{selectors: [{component: broker-group}], labels: {brokerId: "1"}}]}
  results:
  - error reserved-key KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.brokerId | use another key

- name: a CRD without the field would drop it
  given:
  - runner
  - like: runner-crd
    spec:
      versions:
      - name: v1
        schema: {openAPIV3Schema: {properties: {spec: {properties: {template: {properties: {metadata: {type: object}}}}}}}}
  spec: {rules: [{selectors: [{kind: Runner}], labels: {env: prod}}]}
  results:
  - error pruned-field Runner/ci <pod>.labels.env | has no field spec.template.metadata.labels ... upgrade the CRD

- name: a CRD that refuses the value
  given:
  - runner
  - like: runner-crd
    spec:
      versions:
      - name: v1
        schema: {openAPIV3Schema: {properties: {spec: {properties: {tags: {type: object, additionalProperties: {type: string, maxLength: 3}}}}}}}
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{at: spec, labels: tags}]}]
    rules: [{labels: {env: prod}}]
  results:
  - error pruned-field Runner/ci spec.tags.env | refuse ... 3

- name: a CRD that requires more of what podmeta creates
  given:
  - runner
  - like: runner-crd
    spec:
      versions:
      - name: v1
        schema: {openAPIV3Schema: {properties: {spec: {properties: {pod: {required: [image], x-kubernetes-preserve-unknown-fields: true}}}}}}
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{at: spec, labels: pod.tags}]}]
    rules: [{labels: {env: prod}}]
  results:
  - error pruned-field Runner/ci spec.pod.tags.env | requires spec.pod.image

- name: each version goes by its own schema, which may keep the field in three ways
  given:
  - runner
  - {like: runner, apiVersion: example.com/v2, metadata: {name: v2}}
  - {like: runner, apiVersion: example.com/v3, metadata: {name: v3}}
  - like: runner-crd
    spec:
      versions:
      - {name: v1alpha1, schema: {openAPIV3Schema: {type: object}}}
      - {name: v1, schema: {openAPIV3Schema: {properties: {spec: {x-kubernetes-preserve-unknown-fields: true}}}}}
      - {name: v2, schema: {openAPIV3Schema: {properties: {spec: {properties: {template: {x-kubernetes-embedded-resource: true}}}}}}}
      - name: v3
        schema:
          openAPIV3Schema:
            properties: {spec: {properties: {template: {properties: {metadata: {properties: {labels: {additionalProperties: {type: string}}}}}}}}}
  spec: {rules: [{selectors: [{kind: Runner}], labels: {env: prod}}]}
  changes:
  - Runner/ci <pod>.labels.env = "prod"
  - Runner/v2 <pod>.labels.env = "prod"
  - Runner/v3 <pod>.labels.env = "prod"
  quiet: [pruned-field]

- name: a later rule that names the kind makes unreachable pods an error
  given: [bucket]
  spec: {rules: [{labels: {env: prod}}, {selectors: [{kind: Configuration}], labels: {team: cloud}}]}
  results:
  - error unreachable Configuration/infra/bucket spec | rules[1] does not reach them

- name: a CRD may require a field that has a default
  given:
  - runner
  - like: runner-crd
    spec:
      versions:
      - name: v1
        schema:
          openAPIV3Schema:
            properties:
              spec:
                properties:
                  pod: {required: [image], properties: {image: {default: ci}}, x-kubernetes-preserve-unknown-fields: true}
  spec:
    workloads: [{group: example.com, kind: Runner, pods: [{at: spec, labels: pod.tags}]}]
    rules: [{labels: {env: prod}}]
  changes: [Runner/ci spec.pod.tags.env = "prod"]
  quiet: [pruned-field]

- name: a Job with only a generateName is new each time, so its template may change
  given: [{like: migrate, metadata: {name: null, generateName: migrate-}}]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Job... <pod>.labels.env = "prod"]
  quiet: [immutable-template]
