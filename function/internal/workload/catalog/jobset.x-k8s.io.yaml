- group: jobset.x-k8s.io
  kind: JobSet
  source: kubernetes-sigs/jobset@08dfbdf, api/jobset/v1alpha2 and pkg/webhooks
  pods:
  # The webhook allows a change only while the JobSet is suspended.
  - component: job
    at: spec.replicatedJobs[].template.spec.template
    reserved:
    - jobset.sigs.k8s.io/jobset-name
    - jobset.sigs.k8s.io/jobset-uid
    - jobset.sigs.k8s.io/replicatedjob-name
    - jobset.sigs.k8s.io/job-index
    - jobset.sigs.k8s.io/job-global-index
    - jobset.sigs.k8s.io/job-key
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    immutable: true
