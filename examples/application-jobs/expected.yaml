apiVersion: core.oam.dev/v1beta1
kind: Application
metadata:
  name: billing
  namespace: finance
  labels:
    team: payments
    example.com/cost-center: cc-4100
    release-train: weekly
  annotations:
    example.com/on-call: payments@example.com
spec:
  components:
  - name: api
    type: webservice
    properties:
      image: example.com/billing/api:3.1.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: billing-migrate
  namespace: finance
spec:
  template:
    metadata:
      labels:
        example.com/cost-center: cc-4100
        team: payments
      annotations:
        example.com/on-call: "payments@example.com"
    spec:
      restartPolicy: Never
      containers:
      - name: migrate
        image: example.com/billing/migrate:3.1.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: billing-backfill
  namespace: finance
spec:
  template:
    metadata:
      labels:
        app: backfill
        example.com/cost-center: cc-4100
        team: payments
      annotations:
        example.com/on-call: "payments@example.com"
    spec:
      restartPolicy: Never
      containers:
      - name: backfill
        image: example.com/billing/backfill:3.1.0
