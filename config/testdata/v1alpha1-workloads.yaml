apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: frozen-workloads
spec:
  workloads:
  - group: example.com
    kind: Stack
    pods:
    - component: migration
      when: spec.parts[type=migration|migration@*] or spec.hooks[enabled=true]
      nameAt: spec.parts[].name
      namespaceAt: spec.target.namespace
      podSelector: example.com/part={name}
      immutable: true
      immutableKind: Job
    - component: object
      resources: spec.parts[type=objects].items[]
    - component: other
      when: spec.parts[type!=objects]
      fallback: true
  - group: example.com
    kind: Pool
    pods:
    - at: spec.template
      when: spec.mode=dedicated|shared-*
      unless: spec.paused or spec.size=0
      winningLabels: metadata.labels
      inherits: {kind: Stack, nameAt: "metadata.labels[example.com/stack]", component: migration, unless: spec.standalone}
  rules:
  - labels: {team: data}
