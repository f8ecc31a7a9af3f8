- name: no config shows an example
  given: [web]
  results:
  - error invalid-config | there is no config ... PodMetadata ... label.team=web

- name: a config without rules shows an example
  given: [web]
  spec: {}
  results:
  - error invalid-config PodMetadata/test | nothing to do ... rules

- name: a rule with nothing to do
  given: [web]
  spec: {rules: [{labels: {env: prod}}, {name: idle, selectors: [{kind: Job}]}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[1] | rule "idle" has nothing to do

- name: a config of another type
  given: [web]
  config: {apiVersion: podmeta.dev/v1, kind: PodMetadata, metadata: {name: test}}
  results:
  - error invalid-config | must be a podmeta.dev/v1alpha1 PodMetadata ... "podmeta.dev/v1"

- name: unknown fields name their path and the nearest, in any case
  given: [web]
  spec: {Mode: check, rules: [{selector: [], lables: {a: b}, exclude: [{kinds: Job}]}]}
  results:
  - error invalid-config PodMetadata/test spec.Mode | did you mean "mode"?
  - error invalid-config PodMetadata/test spec.rules[0].selector | spec.rules[0].selector ... did you mean "selectors"?
  - error invalid-config PodMetadata/test spec.rules[0].lables | did you mean "labels"?
  - error invalid-config PodMetadata/test spec.rules[0].exclude[0].kinds | did you mean "kind"?

- name: faults of every sort come in one run
  kustomize: true
  given: [web]
  spec:
    mode: dry-run
    checks: {selector-lots: warning, no-match: fatal}
    workloads: [{kind: Runner, pods: [{at: spec..template}]}]
    rules:
    - name: twin
      selectors: [{name: "*-web", labelSelector: "a in b", lifecycle: cron}]
      labels: {bad key: x}
    - name: twin
      propagate: [{from: {kind: "("}}]
  results:
  - error invalid-config PodMetadata/test spec.mode | one of inject, check
  - error invalid-config PodMetadata/test spec.checks.selector-lots | did you mean "selector-lost"?
  - error invalid-config PodMetadata/test spec.checks.no-match | one of off, info, warning, error
  - error invalid-config PodMetadata/test spec.workloads[0].pods[0].at | bad path
  - error invalid-config PodMetadata/test spec.rules[0].selectors[0].name | not a regular expression ... write .*
  - error invalid-config PodMetadata/test spec.rules[0].selectors[0].labelSelector | not a label selector
  - error invalid-config PodMetadata/test spec.rules[0].selectors[0].lifecycle | one of batch, service
  - error invalid-key PodMetadata/test spec.rules[0].labels[bad key] | refuses this key
  - error invalid-config PodMetadata/test spec.rules[1].name | another rule is named "twin"
  - error invalid-config PodMetadata/test spec.rules[1].propagate[0] | no labels or annotations
  - error invalid-config PodMetadata/test spec.rules[1].propagate[0].from.kind | not a regular expression

- name: an expression cannot break out of its anchors
  given: [web]
  spec: {rules: [{selectors: [{name: "w)|(x"}], labels: {env: prod}}]}
  results:
  - error invalid-config PodMetadata/test spec.rules[0].selectors[0].name | not a regular expression

- name: a defaultNamespace that no namespace can be called
  given: [web]
  spec: {defaultNamespace: "${NAMESPACE}", rules: [{labels: {env: prod}}]}
  results:
  - error invalid-config PodMetadata/test spec.defaultNamespace | ${NAMESPACE}

- name: the shorthand is one rule
  given: [web, db]
  data: {label.example.com/team: a, label.tier: back, annotation.version: 1.10, onConflict: keep, kind: Deployment, lifecycle: service}
  changes:
  - Deployment/web <pod>.labels[example.com/team] = "a"
  - Deployment/web <pod>.annotations.version = "1.10"

- name: the shorthand takes no other key
  given: [web]
  data: {team: a, labels.env: prod, Kind: Job}
  results:
  - error invalid-config ConfigMap/function-input data.team | "label.team"
  - error invalid-config ConfigMap/function-input data[labels.env] | did you mean "label.env"?
  - error invalid-config ConfigMap/function-input data.Kind | did you mean "kind"?

- name: an empty field of the shorthand does not select everything
  given: [web]
  data: {label.env: prod, name: ""}
  results:
  - error invalid-config ConfigMap/function-input data.name | is empty

- name: a shorthand without keys shows an example
  given: [web]
  data: {}
  results:
  - error invalid-config ConfigMap/function-input | nothing to do ... label.team=web

- name: the shorthand's values and expressions are checked
  given: [web]
  data: {label.team: "", name: "*"}
  results:
  - error empty-value ConfigMap/function-input | label "team"
  - error invalid-config ConfigMap/function-input | name ... not a regular expression
