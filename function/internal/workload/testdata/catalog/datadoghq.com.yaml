- resource:
    apiVersion: datadoghq.com/v2alpha1
    kind: DatadogAgent
    metadata: {name: a}
    spec: {global: {site: datadoghq.eu}}
  pods:
  - component: node-agent
    lifecycle: service
    labels: spec.override.nodeAgent.labels
    annotations: spec.override.nodeAgent.annotations
  - component: cluster-agent
    lifecycle: service
    labels: spec.override.clusterAgent.labels
    annotations: spec.override.clusterAgent.annotations

- resource:
    apiVersion: datadoghq.com/v2alpha1
    kind: DatadogAgent
    metadata: {name: a}
    spec:
      features: {clusterChecks: {useClusterChecksRunners: true}}
      override: {nodeAgent: {disabled: true}, otelAgentGateway: {replicas: 2}}
  pods:
  - component: cluster-agent
    lifecycle: service
    labels: spec.override.clusterAgent.labels
    annotations: spec.override.clusterAgent.annotations
  - component: cluster-checks-runner
    lifecycle: service
    labels: spec.override.clusterChecksRunner.labels
    annotations: spec.override.clusterChecksRunner.annotations
  - component: otel-gateway
    lifecycle: service
    labels: spec.override.otelAgentGateway.labels
    annotations: spec.override.otelAgentGateway.annotations
