# A component whose keys win over another's. Users have configs like this, so each later release must decode it whole.
# This file never changes.
apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: overrides
spec:
  rules:
  - labels: {env: prod}
  workloads:
  - group: example.com
    kind: Pipeline
    pods:
    - {component: step, at: spec.defaults}
    - {component: step-override, at: "spec.steps[type!=approval|wait-*]", overrides: step}
