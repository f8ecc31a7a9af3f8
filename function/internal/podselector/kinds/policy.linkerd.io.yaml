- group: policy.linkerd.io
  kind: Server
  source: linkerd/linkerd2 charts/linkerd-crds/templates/policy/server.yaml
  selectors:
  - selector: podSelector
