- group: security.istio.io
  kind: AuthorizationPolicy
  source: istio/api security/v1beta1/authorization_policy.proto
  selectors:
  - selector: selector.matchLabels
    rootNamespace: istio-system
- group: security.istio.io
  kind: PeerAuthentication
  source: istio/api security/v1beta1/peer_authentication.proto
  selectors:
  - selector: selector.matchLabels
    # The source says both that a selector in the root namespace is ignored and that it holds everywhere.
    # Its own namespace is the reading that raises no alarm about other namespaces.
- group: security.istio.io
  kind: RequestAuthentication
  source: istio/api security/v1beta1/request_authentication.proto
  selectors:
  - selector: selector.matchLabels
    rootNamespace: istio-system
