---
# Source: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
spec:
  selector:
    matchLabels:
      app: shop-web
  template:
    metadata:
      labels:
        app: shop-web
        team: storefront
    spec:
      containers:
      - name: web
        image: example.com/shop/web:1.4.2

---
# Source: shop/templates/report.yaml
apiVersion: batch/v1
kind: CronJob
metadata:
  name: shop-report
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels:
            sidecar.istio.io/inject: "false"
            team: storefront
        spec:
          restartPolicy: OnFailure
          containers:
          - name: report
            image: example.com/shop/report:1.4.2
---
# Source: shop/templates/migrate.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: shop-migrate
  annotations:
    helm.sh/hook: pre-upgrade
spec:
  template:
    metadata:
      labels:
        sidecar.istio.io/inject: "false"
        team: storefront
    spec:
      restartPolicy: Never
      containers:
      - name: migrate
        image: example.com/shop/migrate:1.4.2

