- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: events}
    spec:
      brokerConfigGroups:
        default: {brokerLabels: {rack: a}}
        large: {kafkaHeapOpts: -Xmx8G}
      brokers:
      - {id: 0, brokerConfigGroup: default}
      - {id: 1, brokerConfigGroup: large, brokerConfig: {image: "kafka:4"}}
      cruiseControlConfig: {}
      listenersConfig:
        externalListeners:
        - {name: public, type: plaintext, containerPort: 9094, externalStartingPort: 19090}
        - name: zoned
          type: plaintext
          containerPort: 9095
          externalStartingPort: 19190
          config:
            defaultIngressConfig: east
            ingressConfig:
              east: {envoyConfig: {replicas: 2}}
              west: {hostnameOverride: west.example.com}
  pods:
  - component: broker-group
    lifecycle: service
    labels: spec.brokerConfigGroups.default.brokerLabels
    annotations: spec.brokerConfigGroups.default.brokerAnnotations
  - component: broker-group
    lifecycle: service
    labels: spec.brokerConfigGroups.large.brokerLabels
    annotations: spec.brokerConfigGroups.large.brokerAnnotations
  - component: broker
    lifecycle: service
    labels: spec.brokers[1].brokerConfig.brokerLabels
    annotations: spec.brokers[1].brokerConfig.brokerAnnotations
  - component: cruise-control
    lifecycle: service
    annotations: spec.cruiseControlConfig.cruiseControlAnnotations
  - component: envoy
    lifecycle: service
    annotations: spec.envoyConfig.annotations
  - component: envoy-listener
    partOf: envoy
    lifecycle: service
    annotations: spec.listenersConfig.externalListeners[1].config.ingressConfig.east.envoyConfig.annotations

# No external listener, so no Envoy; Cruise Control runs elsewhere.
- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: internal}
    spec:
      brokers:
      - {id: 0, brokerConfig: {image: "kafka:4"}}
      cruiseControlConfig: {cruiseControlEndpoint: "cruise-control.ops:8090"}
      envoyConfig: {replicas: 1}
      listenersConfig:
        internalListeners:
        - {name: internal, type: plaintext, containerPort: 29092}
  pods:
  - component: broker
    lifecycle: service
    labels: spec.brokers[0].brokerConfig.brokerLabels
    annotations: spec.brokers[0].brokerConfig.brokerAnnotations

# Another ingress controller takes Envoy's place.
- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: events}
    spec:
      ingressController: contour
      listenersConfig:
        externalListeners:
        - {name: public, type: plaintext, containerPort: 9094, externalStartingPort: 19090}
  pods: []

# The default ingress controller, spelt out.
- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: events}
    spec:
      ingressController: envoy
      listenersConfig:
        externalListeners:
        - {name: public, type: plaintext, containerPort: 9094, externalStartingPort: 19090}
  pods:
  - component: envoy
    lifecycle: service
    annotations: spec.envoyConfig.annotations

# Envoy runs only for a LoadBalancer.
- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: a}
    spec: {listenersConfig: {externalListeners: [{name: a, accessMethod: NodePort}]}}
  pods: []

- resource:
    apiVersion: kafka.banzaicloud.io/v1beta1
    kind: KafkaCluster
    metadata: {name: a}
    spec:
      ingressController: istioingress
      listenersConfig:
        externalListeners:
        - config: {ingressConfig: {east: {istioIngressConfig: {annotations: {podmeta-probe: old}}}}}
  pods:
  - component: istio-ingress
    lifecycle: service
    annotations: spec.istioIngressConfig.annotations
  - component: istio-ingress-listener
    overrides: istio-ingress
    annotations: spec.listenersConfig.externalListeners[0].config.ingressConfig.east.istioIngressConfig.annotations
