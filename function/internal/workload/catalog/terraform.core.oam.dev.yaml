- group: terraform.core.oam.dev
  kind: Configuration
  source: kubevela/terraform-controller@c055712, controllers/process/process.go
  pods:
  # With --controller-namespace the Jobs are named by UID and run elsewhere, out of this selector's reach.
  - component: job
    when: spec
    podSelector: batch.kubernetes.io/job-name in ({name}-apply,{name}-destroy)
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    note: terraform-controller creates its apply and destroy Jobs at run time and copies no keys to them.
