- resource:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: a}
    spec: {runStrategy: Always, template: {spec: {domain: {devices: {}}}}}
  pods:
  - component: launcher
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
