- group: apm.k8s.elastic.co
  kind: ApmServer
  source: elastic/cloud-on-k8s@7b93383, pkg/controller/apmserver/pod.go
  pods:
  # The operator fills in whatever podTemplate leaves out. A label there wins, even over one that selects the pods.
  - component: main
    at: spec
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: [common.k8s.elastic.co/type, apm.k8s.elastic.co/name, apm.k8s.elastic.co/version]
    lifecycle: service
