# Kinds that select pods. Users have configs like this, so each later release must decode it whole. This file never changes.
apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: selecting
spec:
  rules:
  - labels: {env: prod}
  selectingKinds:
  - group: example.com
    kind: Firewall
