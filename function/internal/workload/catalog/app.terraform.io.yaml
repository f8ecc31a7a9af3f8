- group: app.terraform.io
  kind: AgentPool
  source: hashicorp/hcp-terraform-operator@6c975cb, internal/controller/agentpool_controller_deployment.go
  pods:
  # An agentDeployment that holds only labels is enough to start agents.
  - component: agent
    at: spec.agentDeployment
    labels: labels
    annotations: annotations
    podSpec: spec
    reserved: [agentpool.app.terraform.io/pool-name]
    lifecycle: service
    nonEmpty: true
