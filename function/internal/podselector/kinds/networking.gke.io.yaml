- group: networking.gke.io
  kind: FQDNNetworkPolicy
  source: datreeio/CRDs-catalog networking.gke.io/fqdnnetworkpolicy_v1alpha1.json
  selectors:
  - selector: podSelector
