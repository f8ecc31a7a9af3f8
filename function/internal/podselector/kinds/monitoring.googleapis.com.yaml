- group: monitoring.googleapis.com
  kind: PodMonitoring
  source: datreeio/CRDs-catalog monitoring.googleapis.com
  selectors:
  - selector: selector
    readsLabels: ["targetLabels.fromPod[].from"]
- group: monitoring.googleapis.com
  kind: ClusterPodMonitoring
  source: datreeio/CRDs-catalog monitoring.googleapis.com
  selectors:
  - selector: selector
    allNamespaces: true
    readsLabels: ["targetLabels.fromPod[].from"]
