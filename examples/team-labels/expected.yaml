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
      annotations:
        example.com/on-call: "storefront@example.com"
    spec:
      containers:
      - name: web
        image: example.com/shop/web:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
spec:
  selector:
    app: web
  ports:
  - port: 80
    targetPort: 8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
spec:
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
        team: payments
      annotations:
        example.com/on-call: "payments@example.com"
    spec:
      containers:
      - name: checkout
        image: example.com/shop/checkout:2.0.1
