- group: azmonitoring.coreos.com
  kind: PodMonitor
  source: datreeio/CRDs-catalog azmonitoring.coreos.com
  selectors:
  - selector: selector
    namespaces: namespaceSelector.matchNames
    allNamespacesIf: namespaceSelector.any
    readsLabels: ["podTargetLabels[]", jobLabel]
- group: azmonitoring.coreos.com
  kind: ServiceMonitor
  source: datreeio/CRDs-catalog azmonitoring.coreos.com
  selectors:
  - selector: selector
    namespaces: namespaceSelector.matchNames
    allNamespacesIf: namespaceSelector.any
    throughServices: true
    readsLabels: ["podTargetLabels[]"]
