- group: logstash.k8s.elastic.co
  kind: Logstash
  source: elastic/cloud-on-k8s@7b93383, pkg/controller/logstash/pod.go
  pods:
  # The operator fills in whatever podTemplate leaves out. A label there wins, even over one that selects the pods.
  - component: main
    at: spec
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved: [common.k8s.elastic.co/type, logstash.k8s.elastic.co/name, logstash.k8s.elastic.co/version, logstash.k8s.elastic.co/statefulset-name]
    lifecycle: service
