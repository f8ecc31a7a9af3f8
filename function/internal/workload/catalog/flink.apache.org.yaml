- group: flink.apache.org
  kind: FlinkDeployment
  source: apache/flink-kubernetes-operator@6e9caeb, FlinkConfigBuilder.java and StandaloneKubernetesUtils.java
  pods:
  # Covers job managers and task managers. The two templates below are merged over it, key by key.
  # A podTemplate takes the place of any pod template file that flinkConfiguration names.
  - component: all
    at: spec
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: [app, component, type]
    lifecycle: service
  - component: jobmanager-override
    at: spec.jobManager.podTemplate
    reserved: [app, component, type]
    lifecycle: service
  - component: taskmanager-override
    at: spec.taskManager.podTemplate
    reserved: [app, component, type]
    lifecycle: service
