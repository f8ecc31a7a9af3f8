- resource:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {name: events}
    spec:
      kafka:
        listeners: [{name: plain, port: 9092, type: internal, tls: false}]
      zookeeper: {replicas: 3, storage: {type: ephemeral}}
      entityOperator: {topicOperator: {}}
      cruiseControl: {}
      kafkaExporter: {}
  pods:
  - component: kafka
    lifecycle: service
    labels: spec.kafka.template.pod.metadata.labels
    annotations: spec.kafka.template.pod.metadata.annotations
  - component: zookeeper
    lifecycle: service
    labels: spec.zookeeper.template.pod.metadata.labels
    annotations: spec.zookeeper.template.pod.metadata.annotations
  - component: entity-operator
    lifecycle: service
    labels: spec.entityOperator.template.pod.metadata.labels
    annotations: spec.entityOperator.template.pod.metadata.annotations
  - component: cruise-control
    lifecycle: service
    labels: spec.cruiseControl.template.pod.metadata.labels
    annotations: spec.cruiseControl.template.pod.metadata.annotations
  - component: kafka-exporter
    lifecycle: service
    labels: spec.kafkaExporter.template.pod.metadata.labels
    annotations: spec.kafkaExporter.template.pod.metadata.annotations

# No optional component is switched on.
- resource:
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: events}
    spec:
      kafka:
        listeners: [{name: plain, port: 9092, type: internal, tls: false}]
  pods:
  - component: kafka
    lifecycle: service
    labels: spec.kafka.template.pod.metadata.labels
    annotations: spec.kafka.template.pod.metadata.annotations

- resource:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: brokers}
    spec:
      replicas: 3
      roles: [broker]
      storage: {type: ephemeral}
      template: {pod: {priorityClassName: high}}
  pods:
  - component: kafka
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations

# A new template.pod would hide the Kafka's.
- resource:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: brokers}
    spec:
      replicas: 3
      roles: [broker]
      storage: {type: ephemeral}
  pods:
  - component: kafka
    lifecycle: service

- resource:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaConnect
    metadata: {name: connect}
    spec:
      replicas: 1
      bootstrapServers: "events-kafka-bootstrap:9092"
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations

- resource:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaConnect
    metadata: {name: connect}
    spec:
      replicas: 1
      bootstrapServers: "events-kafka-bootstrap:9092"
      build:
        output: {type: docker, image: "example.com/connect:1"}
        plugins: []
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations
  - component: build
    lifecycle: batch
    labels: spec.template.buildPod.metadata.labels
    annotations: spec.template.buildPod.metadata.annotations

- resource:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaMirrorMaker2
    metadata: {name: mirror}
    spec:
      replicas: 1
      connectCluster: target
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations

- resource:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaBridge
    metadata: {name: bridge}
    spec:
      replicas: 1
      bootstrapServers: "events-kafka-bootstrap:9092"
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations

- resource:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaNodePool
    metadata: {name: a}
    spec: {template: {pod: {}}}
  pods:
  - component: kafka
    lifecycle: service
    labels: spec.template.pod.metadata.labels
    annotations: spec.template.pod.metadata.annotations
