- name: a selector that spells out a system namespace covers only the pods that it matches
  given: [{like: runner, metadata: {namespace: kube-system}}]
  spec:
    checks: {unknown-workload: "off"}
    rules:
    - {scope: cluster, selectors: [{lifecycle: service}, {namespace: kube-system, lifecycle: batch}], annotations: {a: x}}
    - {scope: cluster, selectors: [{namespace: kube-system, lifecycle: service}], annotations: {b: x}}
    - {require: {annotations: [b]}, checks: {no-match: "off"}}
    - {require: {annotations: [a]}, checks: {no-match: "off"}}
  results:
  - error missing-key Runner/kube-system/ci <pod>.annotations.a | rules[3] requires

- name: a required value is the one that the policy keeps
  given: [{like: runner, spec: {template: {metadata: {labels: {team: other}, annotations: {a: other, b: other}}}}}]
  spec:
    rules:
    - {scope: cluster, onConflict: keep, labels: {team: x, tier: x}}
    - {scope: cluster, onConflict: keep, remove: {annotations: [a]}, annotations: {a: x}}
    - {scope: cluster, annotations: {b: x}}
    - {require: {labels: [team=x, tier=x], annotations: [a=x, b=x]}}
  results:
  - error missing-key Runner/ci <pod>.labels.team | is "other"

- name: a default promises pods that cannot be seen the key, but not the value
  given: [bucket]
  spec:
    rules:
    - {scope: cluster, onConflict: keep, labels: {team: x, tier: x}}
    - {scope: cluster, annotations: {a: x}}
    - {require: {labels: [team=x, tier], annotations: [a=x]}}
  changes:
  - MutatingAdmissionPolicy/podmeta-cluster-test-... added
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... added
  results:
  - warning unreachable Configuration/infra/bucket spec | cannot tell that label "team" ... matches "x"

- name: nor does the default of a component's policy promise the value
  given: [bucket]
  spec:
    admission: {}
    rules: [{onConflict: keep, labels: {team: x}}, {labels: {tier: x}, require: {labels: [team=x, tier=x]}}]
  changes:
  - MutatingAdmissionPolicy/podmeta-configuration-... added
  - MutatingAdmissionPolicyBinding/podmeta-configuration-... added
  results:
  - warning unreachable Configuration/infra/bucket spec | cannot tell that label "team"

- name: a cluster rule says when it edits a manifest that its exclude may mean
  given: [web-in-shop]
  spec: {rules: [{scope: cluster, exclude: [{namespaceSelector: frozen}], annotations: {a: x}}]}
  changes:
  - Deployment/shop/web <pod>.annotations.a = "x"
  - MutatingAdmissionPolicy/podmeta-cluster-test-... added
  - MutatingAdmissionPolicyBinding/podmeta-cluster-test-... added
  results:
  - warning no-match PodMetadata/test spec.rules[0].exclude[0] | are not excluded
