- group: policy.networking.k8s.io
  kind: ClusterNetworkPolicy
  source: kubernetes-sigs/network-policy-api apis/v1alpha2
  selectors: &policy
  - {at: spec.subject.pods, selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: ingress peer, at: "spec.ingress[]", peers: "from[].pods", selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: ingress peer, at: "spec.ingress[]", peers: "from[]", namespaceSelector: namespaces}
  - {role: egress peer, at: "spec.egress[]", peers: "to[].pods", selector: podSelector, namespaceSelector: namespaceSelector, allNamespaces: true}
  - {role: egress peer, at: "spec.egress[]", peers: "to[]", namespaceSelector: namespaces}
- group: policy.networking.k8s.io
  kind: AdminNetworkPolicy
  source: kubernetes-sigs/network-policy-api apis/v1alpha1
  selectors: *policy
- group: policy.networking.k8s.io
  kind: BaselineAdminNetworkPolicy
  source: kubernetes-sigs/network-policy-api apis/v1alpha1
  selectors: *policy
