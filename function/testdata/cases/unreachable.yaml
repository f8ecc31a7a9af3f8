- name: the resource that stands for its kind keeps all its findings
  given:
  - {like: runner, metadata: {name: a}, spec: {cleaner: {template: {spec: {containers: [{name: clean}]}}}}}
  - {like: runner, metadata: {name: b}}
  spec: {rules: [{labels: {env: prod}, checks: {no-match: "off"}}]}
  results:
  - warning unknown-workload Runner/a spec.template | The same goes for 1 other resource
  - warning unknown-workload Runner/a spec.cleaner.template | The same goes for 1 other resource

- name: a label that wins over the template's counts only if a rule is about it
  given:
  - apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: ci, namespace: shop, labels: {env: x, team: x, zone: x, other: x}}
    spec: {listenerTemplate: {metadata: {labels: {env: prod, team: retail, zone: eu, other: kept}}, spec: {containers: [{name: listener}]}}}
  - shop
  spec:
    rules:
    - selectors: [{component: listener}]
      labels: {env: prod}
      propagate: [{from: {kind: Namespace}, labels: [team]}]
      require: {labels: [zone=eu|us]}
  results:
  - warning unreachable AutoscalingRunnerSet/shop/ci metadata.labels.env | which wins
  - warning unreachable AutoscalingRunnerSet/shop/ci metadata.labels.team | which wins
  - warning unreachable AutoscalingRunnerSet/shop/ci metadata.labels.zone | which wins
