- group: kubeflow.org
  kind: PodDefault
  source: kubeflow/kubeflow components/admission-webhook/main.go
  selectors:
  - selector: selector
    optIn: true
