- group: vpcresources.k8s.aws
  kind: SecurityGroupPolicy
  source: aws/amazon-vpc-resource-controller-k8s pkg/utils/helper.go
  selectors:
  - selector: podSelector
    serviceAccountSelector: serviceAccountSelector
