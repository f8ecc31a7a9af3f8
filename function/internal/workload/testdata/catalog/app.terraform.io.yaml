- resource:
    apiVersion: app.terraform.io/v1alpha2
    kind: AgentPool
    metadata: {name: agents}
    spec:
      name: agents
      organization: example
      token: {secretKeyRef: {name: operator, key: token}}
      agentDeployment: {replicas: 1}
  pods:
  - component: agent
    lifecycle: service
    labels: spec.agentDeployment.labels
    annotations: spec.agentDeployment.annotations

# The agents run outside the cluster.
- resource:
    apiVersion: app.terraform.io/v1alpha2
    kind: AgentPool
    metadata: {name: agents}
    spec:
      name: agents
      organization: example
      token: {secretKeyRef: {name: operator, key: token}}
  pods: []
