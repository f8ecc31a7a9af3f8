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
    default: {}
  brokers:
  - id: 0
    brokerConfigGroup: default
  - id: 1
    brokerConfigGroup: default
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
  cruiseControlConfig:
    topicConfig:
      partitions: 12
      replicationFactor: 2
