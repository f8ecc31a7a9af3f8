# A case for each built-in selecting kind, and for each of its roles. Most have a twin, named other, that the kind's rule
# for namespaces keeps from the pods.
- name: Service selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: v1
    kind: Service
    metadata: {name: it, namespace: shop}
    spec: {selector: {tier: front}}
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: ops}
    spec: {selector: {tier: front}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so Service shop/it would

- name: PodDisruptionBudget selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodDisruptionBudget shop/it would

- name: NetworkPolicy and its peers
  given:
  - web-in-shop
  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      podSelector: {matchLabels: {tier: front}}
      ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{podSelector: {matchLabels: {tier: front}}}]}]
  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: other, namespace: ops}
    spec:
      podSelector: {matchLabels: {tier: front}}
      ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{podSelector: {matchLabels: {tier: front}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so NetworkPolicy shop/it, NetworkPolicy shop/it (egress peer), NetworkPolicy shop/it (ingress peer) would

- name: ApplicationNetworkPolicy and its peers
  given:
  - web-in-shop
  - apiVersion: networking.k8s.aws/v1alpha1
    kind: ApplicationNetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      podSelector: {matchLabels: {tier: front}}
      ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{podSelector: {matchLabels: {tier: front}}}]}]
  - apiVersion: networking.k8s.aws/v1alpha1
    kind: ApplicationNetworkPolicy
    metadata: {name: other, namespace: ops}
    spec:
      podSelector: {matchLabels: {tier: front}}
      ingress: [{from: [{podSelector: {matchLabels: {tier: front}}}]}]
      egress: [{to: [{podSelector: {matchLabels: {tier: front}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ApplicationNetworkPolicy shop/it, ApplicationNetworkPolicy shop/it (egress peer), ApplicationNetworkPolicy shop/it (ingress peer) would

- name: ClusterNetworkPolicy and its peers
  given:
  - web-in-shop
  - shop
  - apiVersion: policy.networking.k8s.io/v1alpha2
    kind: ClusterNetworkPolicy
    metadata: {name: it}
    spec:
      subject: {pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}
      ingress: [{from: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
      egress: [{to: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
  - apiVersion: policy.networking.k8s.io/v1alpha2
    kind: ClusterNetworkPolicy
    metadata: {name: other}
    spec: {subject: {pods: {namespaceSelector: {matchLabels: {team: data}}, podSelector: {matchLabels: {tier: front}}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ClusterNetworkPolicy it, ClusterNetworkPolicy it (egress peer), ClusterNetworkPolicy it (ingress peer) would

- name: AdminNetworkPolicy and its peers
  given:
  - web-in-shop
  - shop
  - apiVersion: policy.networking.k8s.io/v1alpha1
    kind: AdminNetworkPolicy
    metadata: {name: it}
    spec:
      subject: {pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}
      ingress: [{from: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
      egress: [{to: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
  - apiVersion: policy.networking.k8s.io/v1alpha1
    kind: AdminNetworkPolicy
    metadata: {name: other}
    spec: {subject: {pods: {namespaceSelector: {matchLabels: {team: data}}, podSelector: {matchLabels: {tier: front}}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so AdminNetworkPolicy it, AdminNetworkPolicy it (egress peer), AdminNetworkPolicy it (ingress peer) would

- name: BaselineAdminNetworkPolicy and its peers
  given:
  - web-in-shop
  - shop
  - apiVersion: policy.networking.k8s.io/v1alpha1
    kind: BaselineAdminNetworkPolicy
    metadata: {name: it}
    spec:
      subject: {pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}
      ingress: [{from: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
      egress: [{to: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
  - apiVersion: policy.networking.k8s.io/v1alpha1
    kind: BaselineAdminNetworkPolicy
    metadata: {name: other}
    spec: {subject: {pods: {namespaceSelector: {matchLabels: {team: data}}, podSelector: {matchLabels: {tier: front}}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so BaselineAdminNetworkPolicy it, BaselineAdminNetworkPolicy it (egress peer), BaselineAdminNetworkPolicy it (ingress peer) would

- name: AWS's ClusterNetworkPolicy and its peers
  given:
  - web-in-shop
  - shop
  - apiVersion: networking.k8s.aws/v1alpha1
    kind: ClusterNetworkPolicy
    metadata: {name: it}
    spec:
      subject: {pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}
      ingress: [{from: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
      egress: [{to: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
  - apiVersion: networking.k8s.aws/v1alpha1
    kind: ClusterNetworkPolicy
    metadata: {name: other}
    spec: {subject: {pods: {namespaceSelector: {matchLabels: {team: data}}, podSelector: {matchLabels: {tier: front}}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ClusterNetworkPolicy it, ClusterNetworkPolicy it (egress peer), ClusterNetworkPolicy it (ingress peer) would

- name: a peer of whole namespaces keeps the pods that another peer loses
  given:
  - web-in-shop
  - shop
  - apiVersion: policy.networking.k8s.io/v1alpha2
    kind: ClusterNetworkPolicy
    metadata: {name: it}
    spec:
      ingress: [{from: [{pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}, {namespaces: {matchLabels: {team: retail}}}]}]
      egress: [{to: [{namespaces: {matchLabels: {team: retail}}}, {pods: {namespaceSelector: {matchLabels: {team: retail}}, podSelector: {matchLabels: {tier: front}}}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  quiet: [selector-lost, selector-gained]

- name: FQDNNetworkPolicy selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: networking.gke.io/v1alpha1
    kind: FQDNNetworkPolicy
    metadata: {name: it, namespace: shop}
    spec: {podSelector: {matchLabels: {tier: front}}}
  - apiVersion: networking.gke.io/v1alpha1
    kind: FQDNNetworkPolicy
    metadata: {name: other, namespace: ops}
    spec: {podSelector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so FQDNNetworkPolicy shop/it would

- name: AuthorizationPolicy selects everywhere from Istio's root namespace
  given:
  - web-in-shop
  - apiVersion: security.istio.io/v1
    kind: AuthorizationPolicy
    metadata: {name: mesh, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: security.istio.io/v1
    kind: AuthorizationPolicy
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: security.istio.io/v1
    kind: AuthorizationPolicy
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so AuthorizationPolicy istio-system/mesh, AuthorizationPolicy shop/it would

- name: RequestAuthentication selects everywhere from Istio's root namespace
  given:
  - web-in-shop
  - apiVersion: security.istio.io/v1
    kind: RequestAuthentication
    metadata: {name: mesh, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: security.istio.io/v1
    kind: RequestAuthentication
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: security.istio.io/v1
    kind: RequestAuthentication
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so RequestAuthentication istio-system/mesh, RequestAuthentication shop/it would

- name: WasmPlugin selects everywhere from Istio's root namespace
  given:
  - web-in-shop
  - apiVersion: extensions.istio.io/v1alpha1
    kind: WasmPlugin
    metadata: {name: mesh, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: extensions.istio.io/v1alpha1
    kind: WasmPlugin
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: extensions.istio.io/v1alpha1
    kind: WasmPlugin
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so WasmPlugin istio-system/mesh, WasmPlugin shop/it would

- name: EnvoyFilter selects everywhere from Istio's root namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1alpha3
    kind: EnvoyFilter
    metadata: {name: mesh, namespace: istio-system}
    spec: {workloadSelector: {labels: {tier: front}}}
  - apiVersion: networking.istio.io/v1alpha3
    kind: EnvoyFilter
    metadata: {name: it, namespace: shop}
    spec: {workloadSelector: {labels: {tier: front}}}
  - apiVersion: networking.istio.io/v1alpha3
    kind: EnvoyFilter
    metadata: {name: other, namespace: ops}
    spec: {workloadSelector: {labels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so EnvoyFilter istio-system/mesh, EnvoyFilter shop/it would

- name: PeerAuthentication selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: security.istio.io/v1
    kind: PeerAuthentication
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: security.istio.io/v1
    kind: PeerAuthentication
    metadata: {name: other, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PeerAuthentication shop/it would

- name: Telemetry selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: telemetry.istio.io/v1
    kind: Telemetry
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: telemetry.istio.io/v1
    kind: Telemetry
    metadata: {name: other, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so Telemetry shop/it would

- name: ProxyConfig selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1beta1
    kind: ProxyConfig
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: networking.istio.io/v1beta1
    kind: ProxyConfig
    metadata: {name: other, namespace: istio-system}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ProxyConfig shop/it would

- name: Sidecar selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1
    kind: Sidecar
    metadata: {name: it, namespace: shop}
    spec: {workloadSelector: {labels: {tier: front}}}
  - apiVersion: networking.istio.io/v1
    kind: Sidecar
    metadata: {name: other, namespace: istio-system}
    spec: {workloadSelector: {labels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so Sidecar shop/it would

- name: ServiceEntry selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1
    kind: ServiceEntry
    metadata: {name: it, namespace: shop}
    spec: {workloadSelector: {labels: {tier: front}}}
  - apiVersion: networking.istio.io/v1
    kind: ServiceEntry
    metadata: {name: other, namespace: istio-system}
    spec: {workloadSelector: {labels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ServiceEntry shop/it would

- name: DestinationRule selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: it, namespace: shop}
    spec: {workloadSelector: {matchLabels: {tier: front}}}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: other, namespace: istio-system}
    spec: {workloadSelector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so DestinationRule shop/it would

- name: Gateway selects in every namespace
  given:
  - web-in-shop
  - apiVersion: networking.istio.io/v1
    kind: Gateway
    metadata: {name: it, namespace: ops}
    spec: {selector: {tier: front}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so Gateway ops/it would

- name: a subset holds pods of the Service that its host names
  given:
  - web-in-shop
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {selector: {app: web}}
  - apiVersion: v1
    kind: Service
    metadata: {name: db, namespace: shop}
    spec: {selector: {app: db}}
  - apiVersion: v1
    kind: Service
    metadata: {name: manual, namespace: shop}
    spec: {selector: {}}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: long, namespace: ops}
    spec: {host: web.shop.svc.cluster.local, subsets: [{name: front, labels: {tier: front}}]}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: short, namespace: shop}
    spec: {host: web, subsets: [{name: front, labels: {tier: front}}]}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: other-namespace, namespace: ops}
    spec: {host: web, subsets: [{name: front, labels: {tier: front}}]}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: other-service, namespace: shop}
    spec: {host: db, subsets: [{name: front, labels: {tier: front}}]}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: no-selector, namespace: shop}
    spec: {host: manual, subsets: [{name: front, labels: {tier: front}}]}
  - apiVersion: networking.istio.io/v1
    kind: DestinationRule
    metadata: {name: outside, namespace: shop}
    spec: {host: web.shop.example.com, subsets: [{name: front, labels: {tier: front}}]}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so DestinationRule ops/long (subset), DestinationRule shop/short (subset) would

- name: Server selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: policy.linkerd.io/v1beta3
    kind: Server
    metadata: {name: it, namespace: shop}
    spec: {podSelector: {matchLabels: {tier: front}}}
  - apiVersion: policy.linkerd.io/v1beta3
    kind: Server
    metadata: {name: other, namespace: ops}
    spec: {podSelector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so Server shop/it would

- name: CiliumNetworkPolicy and its peers under spec
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: other, namespace: ops}
    spec:
      endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumNetworkPolicy shop/it, CiliumNetworkPolicy shop/it (egress peer), CiliumNetworkPolicy shop/it (ingress peer) would

- name: CiliumNetworkPolicy and its deny rules under spec
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      ingressDeny: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egressDeny: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumNetworkPolicy shop/it (egress deny peer), CiliumNetworkPolicy shop/it (ingress deny peer) would

- name: CiliumNetworkPolicy and its peers under specs
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: it, namespace: shop}
    specs:
    - endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: other, namespace: ops}
    specs:
    - endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumNetworkPolicy shop/it, CiliumNetworkPolicy shop/it (egress peer), CiliumNetworkPolicy shop/it (ingress peer) would

- name: CiliumNetworkPolicy and its deny rules under specs
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: it, namespace: shop}
    specs:
    - ingressDeny: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egressDeny: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumNetworkPolicy shop/it (egress deny peer), CiliumNetworkPolicy shop/it (ingress deny peer) would

- name: CiliumClusterwideNetworkPolicy and its peers under spec
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumClusterwideNetworkPolicy
    metadata: {name: it}
    spec:
      endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumClusterwideNetworkPolicy it, CiliumClusterwideNetworkPolicy it (egress peer), CiliumClusterwideNetworkPolicy it (ingress peer) would

- name: CiliumClusterwideNetworkPolicy and its deny rules under spec
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumClusterwideNetworkPolicy
    metadata: {name: it}
    spec:
      ingressDeny: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egressDeny: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumClusterwideNetworkPolicy it (egress deny peer), CiliumClusterwideNetworkPolicy it (ingress deny peer) would

- name: CiliumClusterwideNetworkPolicy and its peers under specs
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumClusterwideNetworkPolicy
    metadata: {name: it}
    specs:
    - endpointSelector: {matchLabels: {tier: front}}
      ingress: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egress: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumClusterwideNetworkPolicy it, CiliumClusterwideNetworkPolicy it (egress peer), CiliumClusterwideNetworkPolicy it (ingress peer) would

- name: CiliumClusterwideNetworkPolicy and its deny rules under specs
  given:
  - web-in-shop
  - apiVersion: cilium.io/v2
    kind: CiliumClusterwideNetworkPolicy
    metadata: {name: it}
    specs:
    - ingressDeny: [{fromEndpoints: [{matchLabels: {tier: front}}]}]
      egressDeny: [{toEndpoints: [{matchLabels: {tier: front}}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumClusterwideNetworkPolicy it (egress deny peer), CiliumClusterwideNetworkPolicy it (ingress deny peer) would

- name: Cilium's keys name namespaces and accounts, and may have a prefix
  given:
  - web-in-shop
  - shop
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: a, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {"k8s:tier": front, "k8s:io.kubernetes.pod.namespace": shop}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: b, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {"any:tier": front, io.cilium.k8s.namespace.labels.team: retail}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: c, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {tier: front, io.kubernetes.pod.namespace: shop, io.cilium.k8s.policy.serviceaccount: default, io.cilium.k8s.policy.cluster: west}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: other-namespace, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {tier: front, io.kubernetes.pod.namespace: data}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: other-team, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {tier: front, io.cilium.k8s.namespace.labels.team: data}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: other-account, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {tier: front, io.kubernetes.pod.namespace: shop, io.cilium.k8s.policy.serviceaccount: admin}}]}]}
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: no-pods, namespace: ops}
    spec: {ingress: [{fromEndpoints: [{matchLabels: {tier: front, io.kubernetes.pod.namespace: shop, "reserved:host": ""}}]}]}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumNetworkPolicy ops/a (ingress peer), CiliumNetworkPolicy ops/b (ingress peer), CiliumNetworkPolicy ops/c (ingress peer) would

- name: CiliumEgressGatewayPolicy selects in every namespace, unless it says otherwise
  given:
  - web-in-shop
  - shop
  - apiVersion: cilium.io/v2
    kind: CiliumEgressGatewayPolicy
    metadata: {name: it}
    spec: {selectors: [{podSelector: {matchLabels: {tier: front}}}]}
  - apiVersion: cilium.io/v2
    kind: CiliumEgressGatewayPolicy
    metadata: {name: other}
    spec: {selectors: [{podSelector: {matchLabels: {tier: front}}, namespaceSelector: {matchLabels: {team: data}}}]}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so CiliumEgressGatewayPolicy it would

- name: the expressions of a NetworkPolicy in projectcalico.org get a warning
  given:
  - web-in-shop
  - apiVersion: projectcalico.org/v3
    kind: NetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  - apiVersion: projectcalico.org/v3
    kind: NetworkPolicy
    metadata: {name: other, namespace: ops}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  results:
  - warning selector-lost Deployment/shop/web <pod>.labels.tier | an expression of NetworkPolicy shop/it, NetworkPolicy shop/it (egress peer), NetworkPolicy shop/it (ingress peer), which podmeta cannot evaluate

- name: the expressions of a GlobalNetworkPolicy in projectcalico.org get a warning
  given:
  - web-in-shop
  - apiVersion: projectcalico.org/v3
    kind: GlobalNetworkPolicy
    metadata: {name: it}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  - apiVersion: projectcalico.org/v3
    kind: GlobalNetworkPolicy
    metadata: {name: other}
    spec: {selector: role == 'tier'}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  results:
  - warning selector-lost Deployment/shop/web <pod>.labels.tier | an expression of GlobalNetworkPolicy it, GlobalNetworkPolicy it (egress peer), GlobalNetworkPolicy it (ingress peer), which podmeta cannot evaluate

- name: the expressions of a NetworkPolicy in crd.projectcalico.org get a warning
  given:
  - web-in-shop
  - apiVersion: crd.projectcalico.org/v1
    kind: NetworkPolicy
    metadata: {name: it, namespace: shop}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  - apiVersion: crd.projectcalico.org/v1
    kind: NetworkPolicy
    metadata: {name: other, namespace: ops}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  results:
  - warning selector-lost Deployment/shop/web <pod>.labels.tier | an expression of NetworkPolicy shop/it, NetworkPolicy shop/it (egress peer), NetworkPolicy shop/it (ingress peer), which podmeta cannot evaluate

- name: the expressions of a GlobalNetworkPolicy in crd.projectcalico.org get a warning
  given:
  - web-in-shop
  - apiVersion: crd.projectcalico.org/v1
    kind: GlobalNetworkPolicy
    metadata: {name: it}
    spec:
      selector: tier == 'front'
      ingress: [{source: {selector: has(tier)}}]
      egress: [{destination: {notSelector: "tier in {'front'}"}}]
  - apiVersion: crd.projectcalico.org/v1
    kind: GlobalNetworkPolicy
    metadata: {name: other}
    spec: {selector: role == 'tier'}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  results:
  - warning selector-lost Deployment/shop/web <pod>.labels.tier | an expression of GlobalNetworkPolicy it, GlobalNetworkPolicy it (egress peer), GlobalNetworkPolicy it (ingress peer), which podmeta cannot evaluate

- name: a Calico peer with a namespace selector may look anywhere
  given:
  - web-in-shop
  - apiVersion: projectcalico.org/v3
    kind: NetworkPolicy
    metadata: {name: it, namespace: ops}
    spec: {ingress: [{source: {selector: has(tier), namespaceSelector: all()}}]}
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/shop/web <pod>.labels.tier = "back"]
  results:
  - warning selector-lost Deployment/shop/web <pod>.labels.tier | an expression of NetworkPolicy ops/it (ingress peer), which

- name: SecurityGroupPolicy must match the pods' account too
  given:
  - web-in-shop
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop, labels: {role: web}}}
  - apiVersion: vpcresources.k8s.aws/v1beta1
    kind: SecurityGroupPolicy
    metadata: {name: it, namespace: shop}
    spec: {podSelector: {matchLabels: {tier: front}}, serviceAccountSelector: {matchLabels: {role: web}}}
  - apiVersion: vpcresources.k8s.aws/v1beta1
    kind: SecurityGroupPolicy
    metadata: {name: other, namespace: shop}
    spec: {podSelector: {matchLabels: {tier: front}}, serviceAccountSelector: {matchLabels: {role: db}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so SecurityGroupPolicy shop/it would

- name: PodMonitoring selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: monitoring.googleapis.com/v1
    kind: PodMonitoring
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: monitoring.googleapis.com/v1
    kind: PodMonitoring
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodMonitoring shop/it would

- name: ClusterPodMonitoring selects in every namespace
  given:
  - web-in-shop
  - apiVersion: monitoring.googleapis.com/v1
    kind: ClusterPodMonitoring
    metadata: {name: it}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ClusterPodMonitoring it would

- name: PodMonitor selects in the namespaces that it names
  given:
  - web-in-shop
  - apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: any, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {any: true}}
  - apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: named, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {matchNames: [shop]}}
  - apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodMonitor ops/any, PodMonitor ops/named would

- name: Azure's PodMonitor selects in the namespaces that it names
  given:
  - web-in-shop
  - apiVersion: azmonitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: any, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {any: true}}
  - apiVersion: azmonitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: named, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {matchNames: [shop]}}
  - apiVersion: azmonitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodMonitor ops/any, PodMonitor ops/named would

- name: VMPodScrape selects in the namespaces that it names
  given:
  - web-in-shop
  - apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMPodScrape
    metadata: {name: any, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {any: true}}
  - apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMPodScrape
    metadata: {name: named, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}, namespaceSelector: {matchNames: [shop]}}
  - apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMPodScrape
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so VMPodScrape ops/any, VMPodScrape ops/named would

- name: ServiceMonitor reads labels from the pods of its Services
  given:
  - web-in-shop
  - {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop, labels: {scrape: web}}, spec: {selector: {app: web}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop, labels: {scrape: db}}, spec: {selector: {app: db}}}
  - apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {scrape: web}}, podTargetLabels: [tier]}
  - apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {scrape: web}}, podTargetLabels: [tier]}
  - apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: other-service, namespace: shop}
    spec: {selector: {matchLabels: {scrape: db}}, podTargetLabels: [tier]}
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error key-in-use Deployment/shop/web <pod>.labels.tier | but ServiceMonitor shop/it would

- name: Azure's ServiceMonitor reads labels from the pods of its Services
  given:
  - web-in-shop
  - {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop, labels: {scrape: web}}, spec: {selector: {app: web}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop, labels: {scrape: db}}, spec: {selector: {app: db}}}
  - apiVersion: azmonitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {scrape: web}}, podTargetLabels: [tier]}
  - apiVersion: azmonitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {scrape: web}}, podTargetLabels: [tier]}
  - apiVersion: azmonitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: other-service, namespace: shop}
    spec: {selector: {matchLabels: {scrape: db}}, podTargetLabels: [tier]}
  spec: {rules: [{remove: {labels: [tier]}}]}
  results:
  - error key-in-use Deployment/shop/web <pod>.labels.tier | but ServiceMonitor shop/it would

- name: PodDefault selects in its own namespace
  given:
  - web-in-shop
  - apiVersion: kubeflow.org/v1alpha1
    kind: PodDefault
    metadata: {name: it, namespace: shop}
    spec: {selector: {matchLabels: {tier: front}}}
  - apiVersion: kubeflow.org/v1alpha1
    kind: PodDefault
    metadata: {name: other, namespace: ops}
    spec: {selector: {matchLabels: {tier: front}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so PodDefault shop/it would

- name: MutatingWebhookConfiguration counts where its rules cover pods
  given:
  - web-in-shop
  - shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: it}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: [pods]}]}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: other-resource}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: [services, pods/exec]}, {apiGroups: [example.com], resources: ["*"]}]}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: other}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: ["*"]}], namespaceSelector: {matchLabels: {team: data}}}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so MutatingWebhookConfiguration it would

- name: MutatingAdmissionPolicy counts where its rules cover pods
  given:
  - web-in-shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: it}
    spec: {matchConstraints: {objectSelector: {matchLabels: {tier: front}}, resourceRules: [{apiGroups: [""], resources: ["*"]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: other}
    spec: {matchConstraints: {objectSelector: {matchLabels: {tier: front}}, resourceRules: [{apiGroups: [""], resources: [services]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so MutatingAdmissionPolicy it would

- name: MutatingAdmissionPolicyBinding counts where its policy covers pods
  given:
  - web-in-shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: on.pods}
    spec: {matchConstraints: {resourceRules: [{apiGroups: [""], resources: [pods]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: on.services}
    spec: {matchConstraints: {resourceRules: [{apiGroups: [""], resources: [services]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: it}
    spec: {policyName: on.pods, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: other}
    spec: {policyName: on.services, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: other-policy}
    spec: {policyName: absent, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so MutatingAdmissionPolicyBinding it would

- name: ValidatingWebhookConfiguration counts where its rules cover pods
  given:
  - web-in-shop
  - shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: it}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: [pods]}]}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: other-resource}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: [services, pods/exec]}, {apiGroups: [example.com], resources: ["*"]}]}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: other}
    webhooks: [{objectSelector: {matchLabels: {tier: front}}, rules: [{apiGroups: [""], resources: ["*"]}], namespaceSelector: {matchLabels: {team: data}}}, {rules: [{apiGroups: [""], resources: [pods]}]}]
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ValidatingWebhookConfiguration it would

- name: ValidatingAdmissionPolicy counts where its rules cover pods
  given:
  - web-in-shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: it}
    spec: {matchConstraints: {objectSelector: {matchLabels: {tier: front}}, resourceRules: [{apiGroups: [""], resources: ["*"]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: other}
    spec: {matchConstraints: {objectSelector: {matchLabels: {tier: front}}, resourceRules: [{apiGroups: [""], resources: [services]}]}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ValidatingAdmissionPolicy it would

- name: ValidatingAdmissionPolicyBinding counts where its policy covers pods
  given:
  - web-in-shop
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: on.pods}
    spec: {matchConstraints: {resourceRules: [{apiGroups: [""], resources: [pods]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: on.services}
    spec: {matchConstraints: {resourceRules: [{apiGroups: [""], resources: [services]}]}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: it}
    spec: {policyName: on.pods, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: other}
    spec: {policyName: on.services, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: other-policy}
    spec: {policyName: absent, matchResources: {objectSelector: {matchLabels: {tier: front}}}}
  spec: {rules: [{labels: {tier: back}}]}
  results:
  - error selector-lost Deployment/shop/web <pod>.labels.tier | so ValidatingAdmissionPolicyBinding it would
