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
      brokerAnnotations:
        prometheus.io/scrape: "true"
  brokers:
  - id: 0
    brokerConfigGroup: default
  - id: 1
    brokerConfigGroup: default
    brokerConfig:
      brokerLabels:
        tier: fast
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
  cruiseControlConfig:
    topicConfig:
      partitions: 12
      replicationFactor: 2
