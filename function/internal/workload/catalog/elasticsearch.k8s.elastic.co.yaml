- group: elasticsearch.k8s.elastic.co
  kind: Elasticsearch
  source: elastic/cloud-on-k8s@7b93383, pkg/controller/common/defaults/pod_template.go and pkg/controller/elasticsearch/nodespec
  pods:
  # The operator fills in whatever podTemplate leaves out. A label there wins, even over one that selects the pods.
  - component: node
    at: spec.nodeSets[]
    labels: podTemplate.metadata.labels
    annotations: podTemplate.metadata.annotations
    podSpec: podTemplate.spec
    reserved:
    - common.k8s.elastic.co/type
    - elasticsearch.k8s.elastic.co/cluster-name
    - elasticsearch.k8s.elastic.co/statefulset-name
    - elasticsearch.k8s.elastic.co/version
    - elasticsearch.k8s.elastic.co/http-scheme
    - elasticsearch.k8s.elastic.co/node-*
    lifecycle: service
