- group: datadoghq.com
  kind: DatadogAgent
  source: DataDog/datadog-operator@55db531, internal/controller/datadogagent/override/podtemplatespec.go
  pods:
  # An override is created only for a component that runs without one.
  - component: node-agent
    versions: [v2alpha1]
    at: spec
    unless: spec.override.nodeAgent.disabled
    labels: override.nodeAgent.labels
    annotations: override.nodeAgent.annotations
    reserved: &owned [app.kubernetes.io/instance, agent.datadoghq.com/name, agent.datadoghq.com/component]
    lifecycle: service
  - component: cluster-agent
    versions: [v2alpha1]
    at: spec
    unless: spec.override.clusterAgent.disabled
    labels: override.clusterAgent.labels
    annotations: override.clusterAgent.annotations
    reserved: *owned
    lifecycle: service
  - component: cluster-checks-runner
    versions: [v2alpha1]
    at: spec
    when: spec.features.clusterChecks.useClusterChecksRunners=true or spec.override.clusterChecksRunner
    unless: spec.override.clusterChecksRunner.disabled
    labels: override.clusterChecksRunner.labels
    annotations: override.clusterChecksRunner.annotations
    reserved: *owned
    lifecycle: service
  - component: otel-gateway
    versions: [v2alpha1]
    at: spec.override.otelAgentGateway
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
