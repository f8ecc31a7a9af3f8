# Strimzi selects pods by its strimzi.io labels alone, and stops reconciling if a template adds one.
- group: kafka.strimzi.io
  kind: Kafka
  source: strimzi/strimzi-kafka-operator@8541da1, CRD schema and WorkloadUtils.java
  pods:
  - component: kafka
    at: spec.kafka
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
  # Only v1beta2 has ZooKeeper, so this rests on that version's schema alone.
  - component: zookeeper
    at: spec.zookeeper
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
  - component: entity-operator
    at: spec.entityOperator
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
  - component: cruise-control
    at: spec.cruiseControl
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
  - component: kafka-exporter
    at: spec.kafkaExporter
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service

- group: kafka.strimzi.io
  kind: KafkaNodePool
  source: strimzi/strimzi-kafka-operator@8541da1, CRD schema and KafkaPool.java
  pods:
  # A pool's template.pod replaces the Kafka's whole, so creating it would drop affinity, tolerations and the rest.
  - component: kafka
    versions: [v1]
    at: spec.template.pod
    when: spec
    labels: metadata.labels
    annotations: metadata.annotations
    inherits: {kind: Kafka, nameAt: "metadata.labels[strimzi.io/cluster]", component: kafka}
    reserved: ["strimzi.io/*"]
    lifecycle: service
    note: >-
      This pool's pods take spec.kafka.template.pod from their Kafka, so put the Kafka into the input and select it,
      or copy that template to the pool's spec.template.pod.
  # This version may belong to a release before 0.49, in which any template of a pool hid all of the Kafka's.
  - component: kafka
    versions: [v1beta2]
    at: spec.template.pod
    when: spec
    labels: metadata.labels
    annotations: metadata.annotations
    inherits: {kind: Kafka, nameAt: "metadata.labels[strimzi.io/cluster]", component: kafka, unless: spec.template}
    reserved: ["strimzi.io/*"]
    lifecycle: service
    note: >-
      This pool's pods take spec.kafka.template.pod from their Kafka, so put the Kafka into the input and select it,
      or copy that template to the pool's spec.template.pod. Before Strimzi 0.49 a pool with any spec.template needs that copy.

- group: kafka.strimzi.io
  kind: KafkaConnect
  source: strimzi/strimzi-kafka-operator@8541da1, CRD schema and WorkloadUtils.java
  pods:
  - component: main
    at: spec
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
  - component: build
    at: spec
    when: spec.build
    labels: template.buildPod.metadata.labels
    annotations: template.buildPod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: batch

- group: kafka.strimzi.io
  kind: KafkaMirrorMaker2
  source: strimzi/strimzi-kafka-operator@8541da1, CRD schema and WorkloadUtils.java
  pods:
  - component: main
    at: spec
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service

- group: kafka.strimzi.io
  kind: KafkaBridge
  source: strimzi/strimzi-kafka-operator@8541da1, CRD schema and WorkloadUtils.java
  pods:
  - component: main
    at: spec
    labels: template.pod.metadata.labels
    annotations: template.pod.metadata.annotations
    reserved: ["strimzi.io/*"]
    lifecycle: service
