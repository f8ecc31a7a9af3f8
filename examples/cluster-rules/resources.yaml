apiVersion: v1
kind: Namespace
metadata:
  name: airflow
  labels:
    example.com/cost-center: cc-4100
    istio-injection: enabled
---
# The scheduler creates a pod for each task, which no manifest describes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scheduler
  namespace: airflow
spec:
  selector:
    matchLabels:
      component: scheduler
  template:
    metadata:
      labels:
        component: scheduler
    spec:
      containers:
      - name: scheduler
        image: apache/airflow:3.0.2
        args: [scheduler]
