apiVersion: core.oam.dev/v1beta1
kind: Application
metadata:
  name: shop
  namespace: storefront
  labels:
    team: storage
    example.com/cost-center: cc-2300
spec:
  components:
  - name: web
    type: webservice
    properties:
      image: example.com/shop/web:2.4.0
  - name: assets
    type: aws-s3
    properties:
      bucket: example-assets
  - name: orders
    type: aws-sqs
    properties:
      name: orders
