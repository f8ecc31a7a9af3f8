- group: keda.sh
  kind: ScaledJob
  source: datreeio/CRDs-catalog@7b1e26e, CRD schema
  pods:
  - component: job
    at: spec.jobTargetRef.template
    selector: spec.jobTargetRef.selector
    reserved: [scaledjob.keda.sh/name]
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
