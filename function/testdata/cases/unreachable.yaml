- name: the resource that stands for its kind keeps all its findings
  given:
  - {like: runner, metadata: {name: a}, spec: {cleaner: {template: {spec: {containers: [{name: clean}]}}}}}
  - {like: runner, metadata: {name: b}}
  spec: {rules: [{labels: {env: prod}, checks: {no-match: "off"}}]}
  results:
  - warning unknown-workload Runner/a spec.template | The same goes for 1 other resource
  - warning unknown-workload Runner/a spec.cleaner.template | The same goes for 1 other resource
