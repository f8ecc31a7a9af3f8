- group: extensions.istio.io
  kind: WasmPlugin
  source: istio/api extensions/v1alpha1/wasm.proto
  selectors:
  - selector: selector.matchLabels
    rootNamespace: istio-system
