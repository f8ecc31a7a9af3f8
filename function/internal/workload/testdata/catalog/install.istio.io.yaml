- resource:
    apiVersion: install.istio.io/v1alpha1
    kind: IstioOperator
    metadata: {name: a}
    spec: {profile: default}
  pods:
  - component: pilot
    lifecycle: service
    annotations: spec.components.pilot.k8s.podAnnotations
  - component: default-ingress
    lifecycle: service

- resource:
    apiVersion: install.istio.io/v1alpha1
    kind: IstioOperator
    metadata: {name: a}
    spec:
      profile: empty
      components:
        ingressGateways: [{name: a, enabled: false}, {name: b, enabled: true}]
        egressGateways: [{name: c, enabled: true}]
        cni: {enabled: true}
        ztunnel: {enabled: true}
  pods:
  - component: ingress
    lifecycle: service
    annotations: spec.components.ingressGateways[1].k8s.podAnnotations
  - component: egress
    lifecycle: service
    annotations: spec.components.egressGateways[0].k8s.podAnnotations
  - component: cni
    lifecycle: service
    annotations: spec.components.cni.k8s.podAnnotations
  - component: ztunnel
    lifecycle: service
    annotations: spec.components.ztunnel.k8s.podAnnotations
