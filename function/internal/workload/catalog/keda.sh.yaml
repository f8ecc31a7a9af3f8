- group: keda.sh
  kind: ScaledJob
  source: datreeio/CRDs-catalog@7b1e26e, CRD schema
  pods:
  - component: job
    at: spec.jobTargetRef.template
    selector: spec.jobTargetRef.selector
    lifecycle: batch
