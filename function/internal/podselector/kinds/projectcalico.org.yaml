- group: projectcalico.org
  kind: NetworkPolicy
  source: projectcalico/api pkg/apis/projectcalico/v3/policy_common.go
  selectors:
  - selector: selector
    syntax: expression
  - role: ingress peer
    at: spec.ingress[]
    when: {path: "spec.types[]", in: [Ingress]}
    peers: "*" # The source and the destination.
    selector: selector
    namespaceSelector: namespaceSelector
    syntax: expression
  - role: ingress peer
    at: spec.ingress[]
    when: {path: "spec.types[]", in: [Ingress]}
    peers: "*" # The source and the destination.
    selector: notSelector
    namespaceSelector: namespaceSelector
    syntax: expression
  - role: egress peer
    at: spec.egress[]
    when: {path: "spec.types[]", in: [Egress]}
    peers: "*" # The source and the destination.
    selector: selector
    namespaceSelector: namespaceSelector
    syntax: expression
  - role: egress peer
    at: spec.egress[]
    when: {path: "spec.types[]", in: [Egress]}
    peers: "*" # The source and the destination.
    selector: notSelector
    namespaceSelector: namespaceSelector
    syntax: expression
- group: projectcalico.org
  kind: GlobalNetworkPolicy
  source: projectcalico/api pkg/apis/projectcalico/v3/policy_common.go
  selectors:
  - selector: selector
    syntax: expression
    allNamespaces: true
  - role: ingress peer
    at: spec.ingress[]
    when: {path: "spec.types[]", in: [Ingress]}
    peers: "*" # The source and the destination.
    selector: selector
    namespaceSelector: namespaceSelector
    syntax: expression
    allNamespaces: true
  - role: ingress peer
    at: spec.ingress[]
    when: {path: "spec.types[]", in: [Ingress]}
    peers: "*" # The source and the destination.
    selector: notSelector
    namespaceSelector: namespaceSelector
    syntax: expression
    allNamespaces: true
  - role: egress peer
    at: spec.egress[]
    when: {path: "spec.types[]", in: [Egress]}
    peers: "*" # The source and the destination.
    selector: selector
    namespaceSelector: namespaceSelector
    syntax: expression
    allNamespaces: true
  - role: egress peer
    at: spec.egress[]
    when: {path: "spec.types[]", in: [Egress]}
    peers: "*" # The source and the destination.
    selector: notSelector
    namespaceSelector: namespaceSelector
    syntax: expression
    allNamespaces: true
