- group: admissionregistration.k8s.io
  kind: MutatingWebhookConfiguration
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: webhooks[]
    when:
      path: webhooks[].rules[]
      fields: &pods {"apiGroups[]": ["", "*"], "resources[]": [pods, "*", "*/*"]}
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
    optIn: true
- group: admissionregistration.k8s.io
  kind: ValidatingWebhookConfiguration
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: webhooks[]
    when:
      path: webhooks[].rules[]
      fields: *pods
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
- group: admissionregistration.k8s.io
  kind: MutatingAdmissionPolicy
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: spec.matchConstraints
    when:
      path: spec.matchConstraints.resourceRules[]
      fields: *pods
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
    optIn: true
    # podmeta's own policies follow from the config, and are written anew by each run.
    unless: metadata.annotations[podmeta.dev/config]
- group: admissionregistration.k8s.io
  kind: MutatingAdmissionPolicyBinding
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: spec.matchResources
    when:
      path: spec.matchResources.resourceRules[]
      fields: *pods
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
    within: {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicy, name: spec.policyName}
    optIn: true
- group: admissionregistration.k8s.io
  kind: ValidatingAdmissionPolicy
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: spec.matchConstraints
    when:
      path: spec.matchConstraints.resourceRules[]
      fields: *pods
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
- group: admissionregistration.k8s.io
  kind: ValidatingAdmissionPolicyBinding
  source: k8s.io/api admissionregistration/v1
  selectors:
  - at: spec.matchResources
    when:
      path: spec.matchResources.resourceRules[]
      fields: *pods
    selector: objectSelector
    namespaceSelector: namespaceSelector
    allNamespaces: true
    within: {group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicy, name: spec.policyName}
