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
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-kafkacluster-events-cruise-control-66ba2c6cc372db95
  annotations:
    podmeta.dev/config: kafka-team
    podmeta.dev/source: KafkaCluster.kafka.banzaicloud.io/kafka/events
    podmeta.dev/component: cruise-control
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: kafka
    objectSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - cruisecontrol
      - key: kafka_cr
        operator: In
        values:
        - events
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "has(object.metadata.labels) ? {'team': 'streaming'}.transformList(k, v, JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) : [JSONPatch{op: 'add', path: '/metadata/labels', value: {'team': 'streaming'}}]"
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: podmeta-kafkacluster-events-cruise-control-66ba2c6cc372db95
  annotations:
    podmeta.dev/config: kafka-team
    podmeta.dev/source: KafkaCluster.kafka.banzaicloud.io/kafka/events
    podmeta.dev/component: cruise-control
spec:
  policyName: podmeta-kafkacluster-events-cruise-control-66ba2c6cc372db95
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-kafkacluster-events-envoy-92a2f24c4d7ac4c6
  annotations:
    podmeta.dev/config: kafka-team
    podmeta.dev/source: KafkaCluster.kafka.banzaicloud.io/kafka/events
    podmeta.dev/component: envoy
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: kafka
    objectSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - envoyingress
      - key: kafka_cr
        operator: In
        values:
        - events
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "has(object.metadata.labels) ? {'team': 'streaming'}.transformList(k, v, JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) : [JSONPatch{op: 'add', path: '/metadata/labels', value: {'team': 'streaming'}}]"
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: podmeta-kafkacluster-events-envoy-92a2f24c4d7ac4c6
  annotations:
    podmeta.dev/config: kafka-team
    podmeta.dev/source: KafkaCluster.kafka.banzaicloud.io/kafka/events
    podmeta.dev/component: envoy
spec:
  policyName: podmeta-kafkacluster-events-envoy-92a2f24c4d7ac4c6
