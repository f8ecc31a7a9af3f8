- group: networking.k8s.aws
  kind: ApplicationNetworkPolicy
  source: aws/amazon-network-policy-controller-k8s api/v1alpha1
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
- group: networking.k8s.aws
  kind: ClusterNetworkPolicy
  source: aws/amazon-network-policy-controller-k8s api/v1alpha1
  selectors:
  - {at: spec.subject.pods, selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: ingress peer, at: "spec.ingress[]", peers: "from[].pods", selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: ingress peer, at: "spec.ingress[]", peers: "from[]", namespaceSelector: namespaces}
  - {role: egress peer, at: "spec.egress[]", peers: "to[].pods", selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: egress peer, at: "spec.egress[]", peers: "to[]", namespaceSelector: namespaces}
