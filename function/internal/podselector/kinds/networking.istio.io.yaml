- group: networking.istio.io
  kind: DestinationRule
  source: istio/api networking/v1alpha3/destination_rule.proto
  selectors:
  - selector: workloadSelector.matchLabels
  - role: subset
    at: spec.subsets[]
    selector: labels
    allNamespaces: true
    within: {kind: Service, name: spec.host}
    lifecycle: service
- group: networking.istio.io
  kind: EnvoyFilter
  source: istio/api networking/v1alpha3/envoy_filter.proto
  selectors:
  - selector: workloadSelector.labels
    rootNamespace: istio-system
- group: networking.istio.io
  kind: Gateway
  source: istio/api networking/v1alpha3/gateway.proto
  selectors:
  - selector: selector
    allNamespaces: true
- group: networking.istio.io
  kind: ProxyConfig
  source: istio/api networking/v1beta1/proxy_config.proto
  selectors:
  - selector: selector.matchLabels
- group: networking.istio.io
  kind: ServiceEntry
  source: istio/api networking/v1alpha3/service_entry.proto
  selectors:
  - selector: workloadSelector.labels
- group: networking.istio.io
  kind: Sidecar
  source: istio/api networking/v1alpha3/sidecar.proto
  selectors:
  - selector: workloadSelector.labels
