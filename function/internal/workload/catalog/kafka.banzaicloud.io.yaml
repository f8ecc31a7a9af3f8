- group: kafka.banzaicloud.io
  kind: KafkaCluster
  source: adobe/koperator@f314540, api/v1beta1/kafkacluster_types.go and pkg/resources; before 439671f for Istio
  pods:
  - component: broker-group
    at: spec.brokerConfigGroups.*
    labels: brokerLabels
    annotations: brokerAnnotations
    reserved: [app, kafka_cr, brokerId, isBrokerNode, isControllerNode, processRoles]
    added: {app: kafka, kafka_cr: "{name}"}
    lifecycle: service
  # A broker without a brokerConfig is covered by its group.
  - component: broker
    at: spec.brokers[].brokerConfig
    labels: brokerLabels
    annotations: brokerAnnotations
    reserved: [app, kafka_cr, brokerId, isBrokerNode, isControllerNode, processRoles]
    added: {app: kafka, kafka_cr: "{name}"}
    lifecycle: service
  - component: cruise-control
    at: spec.cruiseControlConfig
    unless: spec.cruiseControlConfig.cruiseControlEndpoint
    annotations: cruiseControlAnnotations
    podSelector: app=cruisecontrol,kafka_cr={name}
    reserved: [app, kafka_cr]
    lifecycle: service
    note: &propagate With spec.propagateLabels they get all the KafkaCluster's own labels, as its other objects do.
  # External listeners with the default accessMethod, LoadBalancer, decide whether Envoy runs,
  # so envoyConfig is safe to create.
  - component: envoy
    at: spec
    when: spec.listenersConfig.externalListeners[accessMethod!=NodePort|ClusterIP]
    unless: spec.ingressController!=envoy
    annotations: envoyConfig.annotations
    podSelector: app=envoyingress,kafka_cr={name}
    reserved: [app, kafka_cr, eListenerName, envoy.yaml.hash]
    lifecycle: service
    shared:
      annotations: Envoy's Deployment and PodDisruptionBudget
    note: *propagate
  # A listener's keys win over the global ones. Here a new envoyConfig could start an Envoy.
  - component: envoy-listener
    at: spec.listenersConfig.externalListeners[accessMethod!=NodePort|ClusterIP].config.ingressConfig.*.envoyConfig
    unless: spec.ingressController!=envoy
    annotations: annotations
    reserved: [app, kafka_cr, eListenerName, envoy.yaml.hash]
    lifecycle: service
    shared:
      annotations: Envoy's Deployment and PodDisruptionBudget
    partOf: envoy
  # Releases before June 2026 could run an Istio gateway in Envoy's place.
  - component: istio-ingress
    at: spec
    when: spec.ingressController=istioingress
    annotations: istioIngressConfig.annotations
    podSelector: app=istioingress,kafka_cr={name}
    reserved: [app, kafka_cr, eListenerName]
    lifecycle: service
  - component: istio-ingress-listener
    at: spec.listenersConfig.externalListeners[].config.ingressConfig.*.istioIngressConfig
    annotations: annotations
    overrides: istio-ingress
