- group: kibana.k8s.elastic.co
  kind: Kibana
  source: elastic/cloud-on-k8s@7b93383, pkg/controller/common/defaults/pod_template.go and pkg/controller/kibana/driver.go
  pods:
  # The operator fills in whatever podTemplate leaves out. A label there wins, even over one that selects the pods.
  - component: main
    at: spec
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: [common.k8s.elastic.co/type, kibana.k8s.elastic.co/name, kibana.k8s.elastic.co/version]
    lifecycle: service
