- group: flink.apache.org
  kind: FlinkDeployment
  source: apache/flink-kubernetes-operator@6e9caeb, FlinkConfigBuilder.java and StandaloneKubernetesUtils.java
  pods:
  # Covers job managers and task managers. The two templates below are merged over it, key by key.
  - component: all
    at: spec
    unless: &file spec.flinkConfiguration[kubernetes.pod-template-file*] or spec.flinkConfiguration.kubernetes[pod-template-file*]
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: [app, component, type]
    lifecycle: service
  # A podTemplate takes the place of any pod template file that flinkConfiguration names.
  - component: template-file
    at: spec.podTemplate
    when: *file
    podSelector: app={name},component in (jobmanager,taskmanager)
    reserved: [app, component, type]
    lifecycle: service
    note: A new spec.podTemplate would take the place of the pod template file that flinkConfiguration names.
  - component: jobmanager-override
    at: spec.jobManager.podTemplate
    reserved: [app, component, type]
    lifecycle: service
  - component: taskmanager-override
    at: spec.taskManager.podTemplate
    reserved: [app, component, type]
    lifecycle: service
