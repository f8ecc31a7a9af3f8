- group: kubevirt.io
  kind: VirtualMachine
  source: kubevirt/kubevirt@d923fdb, pkg/virt-controller/watch/vm/vm.go and pkg/virt-controller/services/template.go
  pods:
  # The template describes a VirtualMachineInstance, whose spec is not a pod spec.
  - component: launcher
    at: spec.template
    labels: metadata.labels
    annotations: metadata.annotations
    reserved: [kubevirt.io/created-by, vmi.kubevirt.io/id, kubectl.kubernetes.io/default-container]
    lifecycle: service
    shared:
      labels: the VirtualMachineInstance
      annotations: the VirtualMachineInstance
