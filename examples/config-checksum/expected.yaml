apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  namespace: shop
  labels:
    owner: storefront
data:
  LOG_LEVEL: info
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
      annotations:
        example.com/config-checksum: "7b1b9400db25b39699a3a8920afa2515"
    spec:
      containers:
      - name: web
        image: example.com/shop/web:1.10
        envFrom:
        - configMapRef:
            name: web
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: static
  namespace: shop
spec:
  selector:
    matchLabels:
      app: static
  template:
    metadata:
      labels:
        app: static
    spec:
      containers:
      - name: static
        image: example.com/shop/static:3.0
