- group: install.istio.io
  kind: IstioOperator
  source: istio/istio@86c9f01, operator/pkg/render/postprocess.go and manifests/profiles
  pods:
  - component: pilot
    at: spec
    unless: spec.components.pilot.enabled=false or spec.profile=empty|remote
    annotations: components.pilot.k8s.podAnnotations
    lifecycle: service
    note: &note istioctl renders these pods after podmeta has run.
  - component: ingress
    at: spec.components.ingressGateways[enabled!=false]
    annotations: k8s.podAnnotations
    lifecycle: service
    note: *note
  - component: egress
    at: spec.components.egressGateways[enabled!=false]
    annotations: k8s.podAnnotations
    lifecycle: service
    note: *note
  - component: cni
    at: spec.components.cni
    unless: spec.components.cni.enabled=false
    annotations: k8s.podAnnotations
    lifecycle: service
    note: *note
  - component: ztunnel
    at: spec.components.ztunnel
    unless: spec.components.ztunnel.enabled=false
    annotations: k8s.podAnnotations
    lifecycle: service
    note: *note
  - component: default-ingress
    when: spec
    unless: spec.components.ingressGateways or spec.profile!=default|demo
    lifecycle: service
    note: The profile's gateway has a field for annotations once spec.components.ingressGateways lists istio-ingressgateway.
