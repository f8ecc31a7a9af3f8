apiVersion: kafka.banzaicloud.io/v1beta1
kind: KafkaCluster
metadata:
  name: events
  namespace: kafka
spec:
  headlessServiceEnabled: true
  oneBrokerPerNode: false
  zkAddresses:
  - zookeeper.kafka:2181
  rollingUpgradeConfig:
    failureThreshold: 1
  brokerConfigGroups:
    default:
      brokerLabels:
        tier: standard
        team: streaming
      brokerAnnotations:
        prometheus.io/scrape: "true"
        example.com/on-call: "streaming@example.com"
  brokers:
  - id: 0
    brokerConfigGroup: default
  - id: 1
    brokerConfigGroup: default
    brokerConfig:
      brokerLabels:
        tier: fast
        team: streaming
      brokerAnnotations:
        example.com/on-call: "streaming@example.com"
  listenersConfig:
    internalListeners:
    - name: internal
      type: plaintext
      containerPort: 29092
      usedForInnerBrokerCommunication: true
    externalListeners:
    - name: external
      type: plaintext
      containerPort: 9094
      externalStartingPort: 19090
  envoyConfig:
    annotations:
      example.com/exposure: public
      example.com/on-call: "streaming@example.com"
  cruiseControlConfig:
    topicConfig:
      partitions: 12
      replicationFactor: 2
    cruiseControlAnnotations:
      example.com/on-call: "streaming@example.com"
