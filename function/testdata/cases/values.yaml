- name: unquoted values are taken as typed
  given: [web]
  spec: {rules: [{annotations: {a: 3600, b: true, c: 1.10, d: on, e: 0123, f: 81111e1, g: 2024-01-02, h: 0x1F}}]}
  changes:
  - Deployment/web <pod>.annotations.a = "3600"
  - Deployment/web <pod>.annotations.b = "true"
  - Deployment/web <pod>.annotations.c = "1.10"
  - Deployment/web <pod>.annotations.d = "on"
  - Deployment/web <pod>.annotations.e = "0123"
  - Deployment/web <pod>.annotations.f = "81111e1"
  - Deployment/web <pod>.annotations.g = "2024-01-02"
  - Deployment/web <pod>.annotations.h = "0x1F"
  quiet: [unquoted-value]

- name: unquoted keys are taken as typed
  given: [web]
  spec: {rules: [{labels: {on: x, 0123: x}}]}
  changes:
  - Deployment/web <pod>.labels.on = "x"
  - Deployment/web <pod>.labels.0123 = "x"

- name: a key that kubectl would respell is reported
  given: [{like: web, spec: {template: {metadata: {annotations: {on: call, 010: x, 10: x, 1.5: x, true: x, "yes": x}}}}}]
  spec: {mode: check, rules: [{require: {labels: [app]}}]}
  results:
  - error unquoted-value Deployment/web <pod>.annotations.on | put the key in quotes
  - error unquoted-value Deployment/web <pod>.annotations.010 | put the key in quotes

- name: such a key is propagated as it was typed
  given: [{like: web, metadata: {labels: {y: "1"}}}]
  spec: {rules: [{propagate: [{labels: ["y"]}]}]}
  changes: [Deployment/web <pod>.labels.y = "1"]

- name: a value that replaces a bare one is quoted
  given: [web]
  spec: {rules: [{labels: {tier: no}}]}
  changes: [Deployment/web <pod>.labels.tier = "no"]

- name: free text arrives whole
  given: [web]
  spec: {rules: [{annotations: {a: " it's \"so\"\n\tand so\n", b: "{{ x }} #1", c: "null", d: größe}}]}
  changes:
  - Deployment/web <pod>.annotations.a = " it's \"so\"\n\tand so\n"
  - 'Deployment/web <pod>.annotations.b = "{{ x }} #1"'
  - Deployment/web <pod>.annotations.c = "null"
  - Deployment/web <pod>.annotations.d = "größe"

- name: setting the text that a bare number has quotes it
  given: [{like: web, spec: {template: {metadata: {labels: {shard: 1}}}}}]
  spec: {rules: [{labels: {shard: "1"}, onConflict: fail}]}
  changes: [Deployment/web <pod>.labels.shard = "1"]

- name: under kustomize a number or a midnight timestamp may have been rewritten
  kustomize: true
  given: [web]
  spec: {rules: [{labels: {version: 1.1, commit: 811110}, annotations: {released: "2024-01-02T00:00:00Z"}}]}
  results:
  - error unquoted-value PodMetadata/test spec.rules[0].labels.version | kustomize rewrites ... in quotes
  - error unquoted-value PodMetadata/test spec.rules[0].labels.commit | 811110
  - error unquoted-value PodMetadata/test spec.rules[0].annotations.released | 2024-01-02

- name: under kustomize booleans, strings and the numbers of known keys pass
  kustomize: true
  given: [web]
  spec:
    rules:
    - labels: {azure.workload.identity/use: true, version: "1.10"}
      annotations: {azure.workload.identity/service-account-token-expiration: 3600, built: "2024-01-02T10:30:00Z"}
  changes:
  - Deployment/web <pod>.labels[azure.workload.identity/use] = "true"
  - Deployment/web <pod>.labels.version = "1.10"
  - Deployment/web <pod>.annotations[azure.workload.identity/service-account-token-expiration] = "3600"
  - Deployment/web <pod>.annotations.built = "2024-01-02T10:30:00Z"
  quiet: [unquoted-value, unusable-value, misplaced-key]

- name: elsewhere a midnight timestamp is what was typed
  given: [web]
  spec: {rules: [{annotations: {released: "2024-01-02T00:00:00Z"}}]}
  changes: ['Deployment/web <pod>.annotations.released = "2024-01-02T00:00:00Z"']

- name: null is never a value, whatever checks says
  given: [web]
  spec: {checks: {invalid-value: "off"}, rules: [{labels: {tier: null}}]}
  results:
  - error invalid-value PodMetadata/test spec.rules[0].labels.tier | under remove

- name: a bad key is reported once, however many pods would get it
  given: [web, db]
  spec: {rules: [{labels: {cost center: x, Example.com/a: x, "": x}, annotations: {a/b/c: x}}]}
  results:
  - error invalid-key PodMetadata/test spec.rules[0].labels[cost center] | refuses this key
  - error invalid-key PodMetadata/test spec.rules[0].labels[Example.com/a] | lowercase
  - error invalid-key PodMetadata/test spec.rules[0].labels[] | refuses this key
  - error invalid-key PodMetadata/test spec.rules[0].annotations.a/b/c | refuses this key

- name: an annotation's prefix may have capitals
  given: [web]
  spec: {rules: [{annotations: {Example.com/a: x}}]}
  changes: ['Deployment/web <pod>.annotations[Example.com/a] = "x"']
  quiet: [invalid-key]

- name: label values that Kubernetes refuses
  given: [web]
  spec: {rules: [{labels: {mail: a@example.com, sha: a123456789b123456789c123456789d123456789e123456789f123456789g123}}]}
  results:
  - error invalid-value PodMetadata/test spec.rules[0].labels.mail | belongs in an annotation
  - error invalid-value PodMetadata/test spec.rules[0].labels.sha | 63

- name: the longest label value, and free text as an annotation
  given: [web]
  spec: {rules: [{labels: {sha: a123456789b123456789c123456789d123456789e123456789f123456789g12}, annotations: {mail: a@example.com}}]}
  changes:
  - Deployment/web <pod>.labels.sha = "a123...g12"
  - Deployment/web <pod>.annotations.mail = "a@example.com"
  quiet: [invalid-value]

- name: an empty value
  given: [web]
  spec: {rules: [{labels: {team: ""}}]}
  results:
  - error empty-value PodMetadata/test spec.rules[0].labels.team | variable that was not set

- name: an empty value that a rule replaces is no fault
  given: [{like: web, spec: {template: {metadata: {labels: {team: ""}}}}}]
  spec: {rules: [{labels: {team: a}}]}
  changes: [Deployment/web <pod>.labels.team = "a"]
  quiet: [empty-value]

- name: an empty value can be allowed
  given: [web]
  spec: {checks: {empty-value: "off"}, rules: [{labels: {marker: ""}}]}
  changes: [Deployment/web <pod>.labels.marker = ""]

- name: an AgentPool never gets an empty value
  given: [agents]
  spec: {checks: {empty-value: "off"}, rules: [{labels: {marker: ""}}]}
  results:
  - error empty-value AgentPool/agents spec.agentDeployment.labels.marker | stops reconciling
