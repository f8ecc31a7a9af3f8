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
