- group: k6.io
  kind: TestRun
  source: grafana/k6-operator@e2c9571, pkg/resources/jobs
  pods:
  - component: runner
    at: spec
    labels: runner.metadata.labels
    annotations: runner.metadata.annotations
    reserved: [app, k6_cr, runner]
    added: &job {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
  - component: starter
    at: spec
    labels: starter.metadata.labels
    annotations: starter.metadata.annotations
    reserved: [app, k6_cr]
    added: *job
    lifecycle: batch
  # Without this section the initializer is a copy of the runner, so creating it would drop the runner's image and env.
  - component: initializer
    at: spec.initializer
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: [app, k6_cr]
    added: *job
    lifecycle: batch
