- group: monitoring.coreos.com
  kind: PodMonitor
  source: datreeio/CRDs-catalog monitoring.coreos.com
  selectors:
  - selector: selector
    namespaces: namespaceSelector.matchNames
    allNamespacesIf: namespaceSelector.any
    readsLabels: ["podTargetLabels[]", jobLabel]
- group: monitoring.coreos.com
  kind: ServiceMonitor
  source: datreeio/CRDs-catalog monitoring.coreos.com
  selectors:
  - selector: selector
    namespaces: namespaceSelector.matchNames
    allNamespacesIf: namespaceSelector.any
    throughServices: true
    readsLabels: ["podTargetLabels[]"]
