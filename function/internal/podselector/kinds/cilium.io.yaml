- group: cilium.io
  kind: CiliumNetworkPolicy
  source: cilium/cilium pkg/k8s/apis/cilium.io/utils/utils.go
  selectors:
  - {selector: endpointSelector, syntax: cilium}
  - {role: ingress peer, at: "spec.ingress[]", peers: "fromEndpoints[]", selector: ., syntax: cilium}
  - {role: ingress deny peer, at: "spec.ingressDeny[]", peers: "fromEndpoints[]", selector: ., syntax: cilium}
  - {role: egress peer, at: "spec.egress[]", peers: "toEndpoints[]", selector: ., syntax: cilium}
  - {role: egress deny peer, at: "spec.egressDeny[]", peers: "toEndpoints[]", selector: ., syntax: cilium}
  - {at: "specs[]", selector: endpointSelector, syntax: cilium}
  - {role: ingress peer, at: "specs[].ingress[]", peers: "fromEndpoints[]", selector: ., syntax: cilium}
  - {role: ingress deny peer, at: "specs[].ingressDeny[]", peers: "fromEndpoints[]", selector: ., syntax: cilium}
  - {role: egress peer, at: "specs[].egress[]", peers: "toEndpoints[]", selector: ., syntax: cilium}
  - {role: egress deny peer, at: "specs[].egressDeny[]", peers: "toEndpoints[]", selector: ., syntax: cilium}
- group: cilium.io
  kind: CiliumClusterwideNetworkPolicy
  source: cilium/cilium pkg/k8s/apis/cilium.io/utils/utils.go
  selectors:
  - {selector: endpointSelector, syntax: cilium, allNamespaces: true}
  - {role: ingress peer, at: "spec.ingress[]", peers: "fromEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: ingress deny peer, at: "spec.ingressDeny[]", peers: "fromEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: egress peer, at: "spec.egress[]", peers: "toEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: egress deny peer, at: "spec.egressDeny[]", peers: "toEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {at: "specs[]", selector: endpointSelector, syntax: cilium, allNamespaces: true}
  - {role: ingress peer, at: "specs[].ingress[]", peers: "fromEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: ingress deny peer, at: "specs[].ingressDeny[]", peers: "fromEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: egress peer, at: "specs[].egress[]", peers: "toEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
  - {role: egress deny peer, at: "specs[].egressDeny[]", peers: "toEndpoints[]", selector: ., syntax: cilium, allNamespaces: true}
- group: cilium.io
  kind: CiliumEgressGatewayPolicy
  source: datreeio/CRDs-catalog cilium.io/ciliumegressgatewaypolicy_v2.json
  selectors:
  - {peers: "selectors[]", selector: podSelector, namespaceSelector: namespaceSelector, syntax: cilium, allNamespaces: true}
