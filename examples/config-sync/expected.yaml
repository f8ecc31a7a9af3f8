apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    istio-injection: enabled
    team: storefront
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
        team: storefront
    spec:
      containers:
      - name: web
        image: example.com/shop/web:1.4.2
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
  namespace: shop
spec:
  jobTemplate:
    spec:
      template:
        metadata:
          labels:
            app: report
            sidecar.istio.io/inject: "false"
            team: storefront
        spec:
          containers:
          - name: report
            image: example.com/shop/report:1.4.2
          restartPolicy: OnFailure
  schedule: 0 3 * * *
