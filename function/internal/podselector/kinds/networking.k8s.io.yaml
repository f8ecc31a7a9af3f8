- group: networking.k8s.io
  kind: NetworkPolicy
  source: k8s.io/api networking/v1
  selectors:
  - selector: podSelector
  - role: ingress peer
    at: spec.ingress[]
    when: {path: "spec.policyTypes[]", in: [Ingress]}
    peers: from[]
    selector: podSelector
    namespaceSelector: namespaceSelector
  - role: egress peer
    at: spec.egress[]
    when: {path: "spec.policyTypes[]", in: [Egress]}
    peers: to[]
    selector: podSelector
    namespaceSelector: namespaceSelector
