apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent
  namespace: terraform
  annotations:
    azure.workload.identity/client-id: 00000000-0000-0000-0000-000000000000
---
apiVersion: app.terraform.io/v1alpha2
kind: AgentPool
metadata:
  name: azure
  namespace: terraform
spec:
  name: azure
  organization: example
  token:
    secretKeyRef:
      name: hcp-terraform
      key: token
  agentTokens:
  - name: agent
  agentDeployment:
    replicas: 2
    spec:
      serviceAccountName: agent
      containers:
      - name: tfc-agent
        image: hashicorp/tfc-agent
