- name: each component without a field gets a policy and a binding, and fields still carry what they can
  given: [kafka]
  spec: {admission: {}, rules: [{labels: {team: data}}]}
  changes:
  - KafkaCluster/data/events spec.brokerConfigGroups.default.brokerLabels.team = "data"
  - MutatingAdmissionPolicy/podmeta-kafkacluster-events-envoy-... added
  - MutatingAdmissionPolicyBinding/podmeta-kafkacluster-events-envoy-... added
  - MutatingAdmissionPolicy/podmeta-kafkacluster-events-cruise-control-... added
  - MutatingAdmissionPolicyBinding/podmeta-kafkacluster-events-cruise-control-... added
  quiet: [unreachable]

- name: no policy for a map that has a field
  given: [kafka]
  spec: {admission: {}, rules: [{selectors: [{component: cruise-control}], annotations: {note: x}}]}
  changes: [KafkaCluster/data/events spec.cruiseControlConfig.cruiseControlAnnotations.note = "x"]

- name: a declared podSelector gets a policy, in the default namespace
  kustomize: true
  given: [runner]
  spec:
    admission: {}
    defaultNamespace: shop
    workloads: [{group: example.com, kind: Runner, pods: [{podSelector: "runner={name}"}]}]
    rules: [{labels: {team: ci}}]
  changes:
  - MutatingAdmissionPolicy/podmeta-runner-ci-main-... added
  - MutatingAdmissionPolicyBinding/podmeta-runner-ci-main-... added

- name: pods without a podSelector stay unreachable
  given: [runner]
  spec:
    admission: {}
    workloads: [{group: example.com, kind: Runner, pods: [{when: spec}]}]
    rules: [{labels: {team: ci}}]
  results:
  - warning unreachable Runner/ci spec | podSelector

- name: a later run replaces the policy
  given: [bucket]
  earlier: {admission: {}, rules: [{labels: {team: old}}]}
  spec: {admission: {}, rules: [{propagate: [{labels: [team]}]}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-configuration-bucket-job-... spec.mutations[0].jsonPatch.expression = ...'cloud'...

- name: another version replaces both
  given: [bucket]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {admission: {version: v1beta1}, rules: [{labels: {team: a}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-... apiVersion = "admissionregistration.k8s.io/v1beta1"
  - MutatingAdmissionPolicyBinding/podmeta-... apiVersion = "admissionregistration.k8s.io/v1beta1"

- name: a policy goes when its source no longer calls for it
  given: [bucket, web]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {rules: [{selectors: [{kind: Deployment}], labels: {team: a}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-... removed
  - MutatingAdmissionPolicyBinding/podmeta-... removed

- name: a policy stays when its source is gone
  given: [bucket, web]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  deleted: [Configuration/infra/bucket]
  spec: {admission: {}, rules: [{labels: {team: a}}]}
  results:
  - warning no-source MutatingAdmissionPolicy/podmeta-... | infra/bucket ... delete it
  - warning no-source MutatingAdmissionPolicyBinding/podmeta-... | infra/bucket ... delete it

- name: another config's policy is left alone
  given: [bucket, web]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  config:
    apiVersion: podmeta.dev/v1alpha1
    kind: PodMetadata
    metadata: {name: other}
    spec: {admission: {}, rules: [{selectors: [{kind: Deployment}], labels: {team: a}}]}

- name: a run that fails removes no policy
  given: [bucket, web]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {rules: [{selectors: [{kind: Deployment}], labels: {app: other}}]}
  results:
  - error own-selector Deployment/web <pod>.labels.app | "app=web"

- name: check mode reports a missing policy
  given: [bucket]
  spec: {mode: check, admission: {}, rules: [{labels: {team: a}}]}
  results:
  - error pending-change Configuration/infra/bucket spec | MutatingAdmissionPolicy podmeta-... is missing
  - error pending-change Configuration/infra/bucket spec | MutatingAdmissionPolicyBinding podmeta-... is missing

- name: check mode reports a stale policy
  given: [bucket]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {mode: check, admission: {}, rules: [{labels: {team: b}}]}
  results:
  - error pending-change Configuration/infra/bucket spec | MutatingAdmissionPolicy podmeta-... is stale

- name: check mode reports a policy that is no longer called for
  given: [bucket, web]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {mode: check, admission: {}, rules: [{selectors: [{kind: Deployment}], labels: {team: a}}]}
  results:
  - error pending-change MutatingAdmissionPolicy/podmeta-... | no longer calls for it
  - error pending-change MutatingAdmissionPolicyBinding/podmeta-... | no longer calls for it

- name: check mode passes a current policy, whose keys meet require
  given: [bucket]
  earlier: {admission: {}, rules: [{labels: {team: a}}]}
  spec: {mode: check, admission: {}, rules: [{labels: {team: a}, require: {labels: [team]}}]}
  quiet: [pending-change, missing-key, no-source]

- name: a policy needs a namespace
  given: [{apiVersion: terraform.core.oam.dev/v1beta2, kind: Configuration, metadata: {name: bucket}, spec: {}}]
  spec: {admission: {}, checks: {unreachable: "off"}, rules: [{labels: {team: a}}]}
  results:
  - error unreachable Configuration/bucket spec | spec.defaultNamespace

- name: a name that is too long for the selector's label
  given: [{like: bucket, metadata: {name: a123456789b123456789c123456789d123456789e123456789f123456789}}]
  spec: {admission: {}, rules: [{labels: {team: a}}]}
  results:
  - error unreachable Configuration/infra/a123... spec | too long ... rename or exclude it

- name: a policy cannot fail on a conflict
  given: [bucket]
  spec: {admission: {}, rules: [{labels: {team: a}, onConflict: fail}]}
  results:
  - error invalid-config Configuration/infra/bucket spec | choose overwrite or keep

- name: a policy removes labels by exact key only
  given: [bucket]
  spec: {admission: {}, rules: [{remove: {labels: [example.com/*], annotations: [example.com/*]}}]}
  results:
  - error invalid-config Configuration/infra/bucket spec | list the exact keys

- name: a policy never sets or removes a key that selects the pods or is reserved, whatever checks says
  given: [kafka]
  spec:
    admission: {}
    checks: {reserved-key: "off"}
    rules: [{selectors: [{component: envoy}], labels: {app: proxy, pod-template-hash: x}, remove: {labels: [eListenerName]}}]
  results:
  - error reserved-key KafkaCluster/data/events spec | label "app" ... finds the pods by it
  - error reserved-key KafkaCluster/data/events spec | label "pod-template-hash"
  - error reserved-key KafkaCluster/data/events spec | label "eListenerName"

- name: what goes into a policy is checked as everywhere
  given: [bucket, front]
  spec: {admission: {}, rules: [{labels: {team: two words, tier: front}, annotations: {linkerd.io/inject: "true"}}]}
  results:
  - error invalid-value PodMetadata/test spec.rules[0].labels.team | refuses this value
  - warning selector-gained Configuration/infra/bucket spec | Service front
  - warning unusable-value Configuration/infra/bucket spec | "enabled"

- name: a policy that would give batch pods a sidecar
  given: [bucket]
  spec: {admission: {}, rules: [{labels: {sidecar.istio.io/inject: "true"}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-... added
  - MutatingAdmissionPolicyBinding/podmeta-... added
  results:
  - warning batch-sidecar Configuration/infra/bucket spec | Istio

- name: a policy that a second run would change
  given: [kafka]
  spec:
    admission: {}
    rules:
    - {selectors: [{component: cruise-control}], annotations: {note: x}}
    - {selectors: [{component: cruise-control, podAnnotationSelector: note}], labels: {team: data}}
  results:
  - error unstable-rules KafkaCluster/data/events spec.cruiseControlConfig | change the admission policy
  - warning no-match PodMetadata/test spec.rules[1] | selects no pods

- name: a pattern in a policy is not a reserved key, even one that is spelt the same
  given: [{like: runner, metadata: {namespace: ci}}]
  spec:
    admission: {}
    workloads: [{group: example.com, kind: Runner, pods: [{podSelector: "runner={name}", reserved: [example.com/*]}]}]
    rules: [{remove: {annotations: [example.com/*]}}]
  changes:
  - MutatingAdmissionPolicy/podmeta-runner-ci-main-... added
  - MutatingAdmissionPolicyBinding/podmeta-runner-ci-main-... added
  quiet: [reserved-key]
