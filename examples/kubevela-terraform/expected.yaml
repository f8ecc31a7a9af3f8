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
      labels:
        example.com/cost-center: cc-2300
        team: storage
  - name: assets
    type: aws-s3
    properties:
      bucket: example-assets
  - name: orders
    type: aws-sqs
    properties:
      name: orders
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-application-shop-terraform-assets-120100b5de7cce58
  annotations:
    podmeta.dev/config: kubevela-terraform
    podmeta.dev/source: Application.core.oam.dev/storefront/shop
    podmeta.dev/component: terraform/assets
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: storefront
    objectSelector:
      matchExpressions:
      - key: batch.kubernetes.io/job-name
        operator: In
        values:
        - assets-apply
        - assets-destroy
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "has(object.metadata.labels) ? {'example.com/cost-center': 'cc-2300', 'sidecar.istio.io/inject': 'false', 'team': 'storage'}.transformList(k, v, JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) : [JSONPatch{op: 'add', path: '/metadata/labels', value: {'example.com/cost-center': 'cc-2300', 'sidecar.istio.io/inject': 'false', 'team': 'storage'}}]"
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: podmeta-application-shop-terraform-assets-120100b5de7cce58
  annotations:
    podmeta.dev/config: kubevela-terraform
    podmeta.dev/source: Application.core.oam.dev/storefront/shop
    podmeta.dev/component: terraform/assets
spec:
  policyName: podmeta-application-shop-terraform-assets-120100b5de7cce58
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-application-shop-terraform-orders-0c565612dc636362
  annotations:
    podmeta.dev/config: kubevela-terraform
    podmeta.dev/source: Application.core.oam.dev/storefront/shop
    podmeta.dev/component: terraform/orders
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: storefront
    objectSelector:
      matchExpressions:
      - key: batch.kubernetes.io/job-name
        operator: In
        values:
        - orders-apply
        - orders-destroy
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "has(object.metadata.labels) ? {'example.com/cost-center': 'cc-2300', 'sidecar.istio.io/inject': 'false', 'team': 'storage'}.transformList(k, v, JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) : [JSONPatch{op: 'add', path: '/metadata/labels', value: {'example.com/cost-center': 'cc-2300', 'sidecar.istio.io/inject': 'false', 'team': 'storage'}}]"
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: podmeta-application-shop-terraform-orders-0c565612dc636362
  annotations:
    podmeta.dev/config: kubevela-terraform
    podmeta.dev/source: Application.core.oam.dev/storefront/shop
    podmeta.dev/component: terraform/orders
spec:
  policyName: podmeta-application-shop-terraform-orders-0c565612dc636362
