- group: beat.k8s.elastic.co
  kind: Beat
  source: elastic/cloud-on-k8s@7b93383, pkg/controller/beat/common/pod.go
  pods:
  # The operator fills in whatever podTemplate leaves out. A label there wins, even over one that selects the pods.
  - component: daemonset
    at: spec.daemonSet
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: &owned [common.k8s.elastic.co/type, beat.k8s.elastic.co/name, beat.k8s.elastic.co/version]
    lifecycle: service
  - component: deployment
    at: spec.deployment
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: *owned
    lifecycle: service
