- name: checks lowers an error, so the change is made
  given: [web, front]
  spec: {checks: {selector-lost: info}, rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]
  results:
  - info selector-lost Deployment/web <pod>.labels.tier | Service front

- name: checks raises a warning, so nothing changes
  given: [web]
  spec: {checks: {no-match: error}, rules: [{labels: {env: prod}}, {selectors: [{kind: Job}], labels: {env: test}}]}
  results:
  - error no-match PodMetadata/test spec.rules[1] | selects no pods

- name: off needs no quotes
  given: [migrate]
  spec: {checks: {immutable-template: off}, rules: [{labels: {env: prod}}]}
  changes: [Job/migrate <pod>.labels.env = "prod"]

- name: a rule's checks win over the config's, for the pods that it selects
  given: [web, {like: web, metadata: {name: api}}, front]
  spec:
    checks: {selector-lost: warning}
    rules:
    - labels: {tier: back}
    - {selectors: [{name: api}], checks: {selector-lost: info}}
  changes:
  - Deployment/web <pod>.labels.tier = "back"
  - Deployment/api <pod>.labels.tier = "back"
  results:
  - warning selector-lost Deployment/web <pod>.labels.tier | Service front
  - info selector-lost Deployment/api <pod>.labels.tier | Service front

- name: a value allowed for some pods is still refused for the others
  given: [web, db]
  spec: {rules: [{labels: {marker: ""}}, {selectors: [{name: web}], checks: {empty-value: "off"}}]}
  results:
  - error empty-value PodMetadata/test spec.rules[0].labels.marker | empty

- name: a rule may be allowed to match nothing
  given: [web]
  spec: {rules: [{selectors: [{kind: Job}], labels: {env: prod}, checks: {no-match: "off"}}]}

- name: five checks cannot be lowered
  given: [web]
  spec:
    checks: {invalid-config: "off", invalid-input: warning, unstable-rules: info}
    rules: [{labels: {env: prod}, checks: {own-selector: warning, pending-change: warning, invalid-input: error}}]
  results:
  - error invalid-config PodMetadata/test spec.checks.invalid-config | cannot be lowered
  - error invalid-config PodMetadata/test spec.checks.invalid-input | cannot be lowered
  - error invalid-config PodMetadata/test spec.checks.unstable-rules | cannot be lowered
  - error invalid-config PodMetadata/test spec.rules[0].checks.own-selector | cannot be lowered
  - error invalid-config PodMetadata/test spec.rules[0].checks.pending-change | cannot be lowered

- name: faults that were there are warnings at most, and only in selected templates
  kustomize: true
  given:
  - {like: web, spec: {template: {metadata: {labels: {a: two words, b c: x, d: "", e: 1, f: null}}}}}
  - {like: db, spec: {template: {metadata: {labels: {a: two words}}}}}
  spec: {checks: {invalid-value: error}, rules: [{selectors: [{name: web}], labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning invalid-value Deployment/web <pod>.labels.a | two words
  - warning invalid-key Deployment/web <pod>.labels[b c] | refuses this key
  - warning empty-value Deployment/web <pod>.labels.d | empty
  - warning unquoted-value Deployment/web <pod>.labels.e | in quotes
  - warning invalid-value Deployment/web <pod>.labels.f | null

- name: an unusable value that was there is a warning
  given:
  - like: probe
    metadata:
      labels: {azure.workload.identity/use: "true"}
      annotations: {azure.workload.identity/service-account-token-expiration: "1"}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Pod/probe metadata.labels.env = "prod"]
  results:
  - warning unusable-value Pod/probe metadata.annotations[azure...expiration] | 3600

- name: a word that only YAML 1.1 takes for a boolean is no string to the API server
  given: [{like: web, spec: {template: {metadata: {labels: {cache: yes}}}}}]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning unquoted-value Deployment/web <pod>.labels.cache | in quotes

- name: a fault that a rule removes is not reported
  given: [{like: web, spec: {template: {metadata: {labels: {b c: x}}}}}]
  spec: {rules: [{remove: {labels: [b c]}}]}
  changes: ["Deployment/web <pod>.labels[b c] removed"]
