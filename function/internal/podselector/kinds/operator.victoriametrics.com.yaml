- group: operator.victoriametrics.com
  kind: VMPodScrape
  source: VictoriaMetrics/operator api/operator/v1beta1/vmpodscrape_types.go
  selectors:
  - selector: selector
    namespaces: namespaceSelector.matchNames
    allNamespacesIf: namespaceSelector.any
    readsLabels: ["podTargetLabels[]", jobLabel]
