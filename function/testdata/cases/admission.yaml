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

- name: a cluster rule edits the manifests, and gives one policy for all rules
  given: [web]
  spec:
    rules:
    - {scope: cluster, labels: {team: a}, onConflict: keep}
    - {scope: cluster, selectors: [{lifecycle: service}], labels: {sidecar.istio.io/inject: "true"}}
  changes:
  - Deployment/web <pod>.labels.team = "a"
  - Deployment/web <pod>.labels[sidecar.istio.io/inject] = "true"
  - MutatingAdmissionPolicy/podmeta-cluster-test-... added
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... added

- name: the cluster policy follows spec.admission's version
  given: [web]
  earlier: {rules: [{scope: cluster, annotations: {note: x}}]}
  spec: {admission: {version: v1beta1}, rules: [{scope: cluster, annotations: {note: x}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-cluster-test-... apiVersion = "admissionregistration.k8s.io/v1beta1"
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... apiVersion = "admissionregistration.k8s.io/v1beta1"

- name: the cluster policy goes with the last cluster rule
  given: [web]
  earlier: {rules: [{scope: cluster, annotations: {note: x}}]}
  spec: {rules: [{annotations: {note: x}}]}
  changes:
  - MutatingAdmissionPolicy/podmeta-cluster-test-... removed
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... removed

- name: check mode reports a missing cluster policy
  given: [web]
  earlier: {rules: [{annotations: {note: x}}]}
  spec: {mode: check, rules: [{scope: cluster, annotations: {note: x}}]}
  results:
  - "error pending-change PodMetadata/test spec.rules[0].scope | MutatingAdmissionPolicy podmeta-cluster-test-... is missing"
  - "error pending-change PodMetadata/test spec.rules[0].scope | MutatingAdmissionPolicyBinding podmeta-cluster-test-... is missing"

- name: check mode reports a stale cluster policy
  given: [web]
  earlier: {rules: [{scope: cluster, annotations: {note: x}}]}
  spec: {mode: check, rules: [{scope: cluster, selectors: [{lifecycle: service}], annotations: {note: x}}]}
  results:
  - "error pending-change PodMetadata/test spec.rules[0].scope | MutatingAdmissionPolicy podmeta-cluster-test-... is stale"

- name: check mode reports a cluster policy without a rule
  given: [web]
  earlier: {rules: [{scope: cluster, annotations: {note: x}}]}
  spec: {mode: check, rules: [{annotations: {note: x}}]}
  results:
  - "error pending-change MutatingAdmissionPolicy/podmeta-cluster-test-... | no rule with scope: cluster"
  - "error pending-change MutatingAdmissionPolicyBinding/podmeta-cluster-test-... | no rule with scope: cluster"

- name: a cluster rule selects only by what a pod shows
  given: [web]
  spec:
    rules:
    - scope: cluster
      selectors: [{kind: Job}, {labelSelector: a=b}, {podLabelSelector: "tier>1"}]
      exclude: [{name: web}, {serviceAccountAnnotationSelector: a}]
      annotations: {note: x}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].selectors[0].kind | select by lifecycle
  - error invalid-config PodMetadata/test spec.rules[0].selectors[1].labelSelector | use podLabelSelector
  - error invalid-config PodMetadata/test spec.rules[0].selectors[2].podLabelSelector | list the values
  - error invalid-config PodMetadata/test spec.rules[0].exclude[0].name | does not know its workload
  - error invalid-config PodMetadata/test spec.rules[0].exclude[1].serviceAccountAnnotationSelector | use serviceAccount

- name: a cluster rule takes no pod from its controller
  given: [web]
  spec:
    checks: {reserved-key: "off"}
    rules:
    - {scope: cluster, labels: {team: a, istio.io/rev: canary}}
    - {scope: cluster, propagate: [{from: {kind: Namespace}, labels: ["cost-*"]}]}
    - {scope: cluster, remove: {labels: [tier], annotations: [batch.kubernetes.io/job-completion-index]}}
    - {scope: cluster, labels: {pod-template-hash: a}, onConflict: keep}
  results:
  - "error invalid-config PodMetadata/test spec.rules[0].labels.team | add onConflict: keep"
  - "error invalid-config PodMetadata/test spec.rules[1].propagate[0].labels[0] | add onConflict: keep"
  - error invalid-config PodMetadata/test spec.rules[2].remove.labels | would lose its pods
  - error invalid-config PodMetadata/test spec.rules[2].remove.annotations[0] | belongs to the Job controller
  - error invalid-config PodMetadata/test spec.rules[3].labels.pod-template-hash | belongs to the Deployment controller

- name: a cluster rule gets no pod refused, whatever checks says
  given: [web]
  spec:
    checks: {invalid-key: "off", invalid-value: "off", unusable-value: "off", empty-value: "off"}
    rules:
    - {scope: cluster, labels: {team: two words, "a b": x}, onConflict: keep}
    - {scope: cluster, annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}
    - {scope: cluster, annotations: {controller.kubernetes.io/pod-deletion-cost: high}}
    - {scope: cluster, annotations: {vault.hashicorp.com/agent-inject: "true"}}
    - {scope: cluster, annotations: {note: x}, onConflict: fail}
    - {scope: cluster, labels: {tier: {field: metadata.labels.tier, from: {kind: Namespace}, default: two words}}, onConflict: keep}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].labels.team | refuse every pod with that value
  - error invalid-config PodMetadata/test spec.rules[0].labels[a b] | refuse every pod with that key
  - error invalid-config PodMetadata/test spec.rules[1].annotations[container.apparmor... | the API server refuses
  - error invalid-config PodMetadata/test spec.rules[2].annotations[controller... | 32-bit
  - error invalid-config PodMetadata/test spec.rules[3].annotations[vault... | has no role
  - error invalid-config PodMetadata/test spec.rules[4].onConflict | choose keep or overwrite
  - error invalid-config PodMetadata/test spec.rules[5].labels.tier.default | refuse every pod with that value

- name: a cluster rule may switch Vault on for pods that have a role
  given: [web]
  spec:
    checks: {no-match: "off"}
    rules: [{scope: cluster, selectors: [{podAnnotationSelector: vault.hashicorp.com/role}], annotations: {vault.hashicorp.com/agent-inject: "true"}}]
  changes:
  - MutatingAdmissionPolicy/podmeta-cluster-test-... added
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... added

- name: a cluster rule takes from the Namespace no value that could get a pod refused
  given: [web]
  spec:
    checks: {empty-value: "off"}
    rules:
    - scope: cluster
      propagate: [{from: {kind: Namespace}, annotations: ["sidecar.istio.io/*", "example.com/*", "*"]}]
      annotations: {controller.kubernetes.io/pod-deletion-cost: {field: metadata.labels.cost, from: {kind: Namespace}}}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].propagate[0].annotations[0] | gets a pod refused
  - error invalid-config PodMetadata/test spec.rules[0].annotations[controller... | namespaceSelector

- name: a cluster rule reads nothing but the pod's Namespace, and requires nothing
  given: [web]
  spec:
    checks: {empty-value: "off"}
    rules:
    - scope: cluster
      propagate: [{annotations: [a]}, {from: {kind: Namespace, name: shop}, annotations: [a]}]
      annotations: {b: {image: tag}, c: {field: metadata.name}, d: {field: status.phase, from: {kind: Namespace}}}
      require: {labels: [team]}
  results:
  - "error invalid-config PodMetadata/test spec.rules[0].propagate[0] | write from: {kind: Namespace}"
  - "error invalid-config PodMetadata/test spec.rules[0].propagate[1] | write from: {kind: Namespace}"
  - error invalid-config PodMetadata/test spec.rules[0].annotations.b | of the pod's Namespace
  - error invalid-config PodMetadata/test spec.rules[0].annotations.c | of the pod's Namespace
  - error invalid-config PodMetadata/test spec.rules[0].annotations.d | of the pod's Namespace
  - "error invalid-config PodMetadata/test spec.rules[0].require | without scope: cluster"

- name: a cluster rule has something to do
  given: [web]
  spec: {mode: check, rules: [{scope: cluster, checks: {no-match: "off"}}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].scope | nothing to do

- name: cluster rules have no more patterns than can be tested on the largest pod
  given: [web]
  spec: {rules: [{scope: cluster, remove: {annotations: ["a*", "b*"]}}, {scope: cluster, remove: {annotations: ["c*", "d*"]}}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[1] | largest pod; list keys

- name: the cluster policy would undo a later rule
  given: [web]
  spec:
    rules:
    - {scope: cluster, annotations: {a: all, b: all}}
    - {scope: cluster, labels: {team: all}, onConflict: keep}
    - {annotations: {a: own}, remove: {labels: [team]}}
  results:
  - error unstable-rules Deployment/web <pod>.annotations.a | from "own" to "all" ... exclude these pods
  - error unstable-rules Deployment/web <pod>.labels.team | rules[1] sets label "team"

- name: the cluster policy and a component's would disagree
  given: [bucket]
  spec: {admission: {}, rules: [{scope: cluster, annotations: {a: all, b: all}}, {annotations: {a: own}}]}
  results:
  - error unstable-rules Configuration/infra/bucket spec | from "own" to "all"

- name: a later rule may override a default of the cluster policy, or what it excludes
  given: [web]
  spec:
    rules:
    - {scope: cluster, labels: {team: all}, onConflict: keep}
    - {scope: cluster, exclude: [{podLabelSelector: app=web}], annotations: {a: all}}
    - {labels: {team: own}, annotations: {a: own}}
  changes:
  - Deployment/web <pod>.labels.team = "own"
  - Deployment/web <pod>.annotations.a = "own"
  - MutatingAdmissionPolicy/podmeta-cluster-test-... added
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... added
  quiet: [unstable-rules]

- name: a cluster rule's default does not stand in for a Namespace that is not in the input
  given: [web]
  spec:
    rules:
    - {scope: cluster, onConflict: keep, labels: {team: {field: metadata.labels.team, from: {kind: Namespace}, default: unowned}}}
  results:
  - error no-source Deployment/web spec.template | Namespace, which is not in the input
