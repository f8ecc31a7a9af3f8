- resource:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: clicks}
    spec:
      flinkVersion: v1_20
      jobManager: {replicas: 1}
      taskManager: {replicas: 2}
  pods:
  - component: all
    lifecycle: service
    labels: spec.podTemplate.metadata.labels
    annotations: spec.podTemplate.metadata.annotations

- resource:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: clicks}
    spec:
      flinkVersion: v1_20
      jobManager: {podTemplate: {spec: {priorityClassName: high}}}
      taskManager: {podTemplate: {metadata: {labels: {tier: compute}}}}
  pods:
  - component: all
    lifecycle: service
    labels: spec.podTemplate.metadata.labels
    annotations: spec.podTemplate.metadata.annotations
  - component: jobmanager-override
    lifecycle: service
    labels: spec.jobManager.podTemplate.metadata.labels
    annotations: spec.jobManager.podTemplate.metadata.annotations
  - component: taskmanager-override
    lifecycle: service
    labels: spec.taskManager.podTemplate.metadata.labels
    annotations: spec.taskManager.podTemplate.metadata.annotations

# A new podTemplate would take the place of the file.
- resource:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: a}
    spec: {flinkConfiguration: {kubernetes.pod-template-file.taskmanager: /opt/tm.yaml}}
  pods:
  - component: template-file
    lifecycle: service

- resource:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: a}
    spec: {flinkConfiguration: {kubernetes: {pod-template-file: /opt/pod.yaml}}, podTemplate: {}}
  pods:
  - component: template-file
    lifecycle: service
    labels: spec.podTemplate.metadata.labels
    annotations: spec.podTemplate.metadata.annotations
