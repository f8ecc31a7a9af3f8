apiVersion: terraform.core.oam.dev/v1beta2
kind: Configuration
metadata:
  name: bucket
  namespace: infra
  labels:
    team: storage
    example.com/cost-center: cc-2300
spec:
  hcl: |
    resource "aws_s3_bucket" "assets" {
      bucket = "example-assets"
    }
  providerRef:
    name: aws
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: podmeta-configuration-bucket-job-efef737d731845ad
  annotations:
    podmeta.dev/config: terraform-jobs
    podmeta.dev/source: Configuration.terraform.core.oam.dev/infra/bucket
    podmeta.dev/component: job
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: infra
    objectSelector:
      matchExpressions:
      - key: batch.kubernetes.io/job-name
        operator: In
        values:
        - bucket-apply
        - bucket-destroy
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
  name: podmeta-configuration-bucket-job-efef737d731845ad
  annotations:
    podmeta.dev/config: terraform-jobs
    podmeta.dev/source: Configuration.terraform.core.oam.dev/infra/bucket
    podmeta.dev/component: job
spec:
  policyName: podmeta-configuration-bucket-job-efef737d731845ad
