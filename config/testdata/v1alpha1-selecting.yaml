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
    source: its CRD
    selectors:
    - selector: podSelector
      rootNamespace: firewall-system
      serviceAccountSelector: accountSelector
      unless: spec.paused
    - role: inbound peer
      at: spec.inbound[]
      when: {path: "spec.directions[]", in: [Inbound]}
      peers: from[]
      selector: pods
      syntax: cilium
      namespaces: namespaceNames
      namespaceSelector: namespaces
      allNamespacesIf: anywhere
  - group: example.com
    kind: FirewallException
    selectors:
    - selector: podSelector
      when: {path: "spec.targets[]", fields: {"resources[]": [pods]}}
      allNamespaces: true
      within: {group: example.com, kind: Firewall, name: spec.firewall}
      lifecycle: service
      optIn: true
  - group: example.com
    kind: Scraper
    selectors:
    - selector: serviceSelector
      throughServices: true
      readsLabels: ["copyLabels[]"]
