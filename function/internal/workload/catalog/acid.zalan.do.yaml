- group: acid.zalan.do
  kind: postgresql
  source: zalando/postgres-operator@a7aaad0, pkg/cluster/k8sres.go and pkg/cluster/util.go
  pods:
  # The selector and the reserved keys assume the defaults of cluster_labels, cluster_name_label and pod_role_label.
  - component: postgres
    at: spec
    annotations: podAnnotations
    podSelector: application=spilo,cluster-name={name}
    reserved: [application, cluster-name, spilo-role]
    lifecycle: service
    shared:
      annotations: the pods of the connection pooler and of logical backups
    note: The operator copies a label from the resource's own metadata only if its inherited_labels setting lists it.
