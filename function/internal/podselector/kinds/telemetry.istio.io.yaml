- group: telemetry.istio.io
  kind: Telemetry
  source: istio/api telemetry/v1alpha1/telemetry.proto
  selectors:
  - selector: selector.matchLabels
