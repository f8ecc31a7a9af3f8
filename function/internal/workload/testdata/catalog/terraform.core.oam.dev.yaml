- resource:
    apiVersion: terraform.core.oam.dev/v1beta2
    kind: Configuration
    metadata: {name: bucket}
    spec:
      remote: https://example.com/modules.git
      path: bucket
  pods:
  - component: job
    lifecycle: batch
