- group: acid.zalan.do
  kind: postgresql
  source: zalando/postgres-operator@a7aaad0, k8sres.go, connection_pooler.go and util.go in pkg/cluster
  pods:
  # The selector and the reserved keys assume the defaults of cluster_labels, cluster_name_label and pod_role_label.
  - component: postgres
    at: spec
    annotations: podAnnotations
    podSelector: application=spilo,cluster-name={name}
    reserved: &owned [application, cluster-name, spilo-role]
    lifecycle: service
    shared:
      annotations: the pods of the connection pooler and of logical backups
    note: &note The operator copies a label from the resource's own metadata only if its inherited_labels setting lists it.
  # These two get podAnnotations too, but a key that is meant for them alone must not go there.
  - component: pooler
    when: spec.enableConnectionPooler=true or spec.enableReplicaConnectionPooler=true or spec.connectionPooler
    podSelector: application=db-connection-pooler,cluster-name={name}
    partOf: postgres
    reserved: [application, cluster-name, spilo-role, connection-pooler]
    lifecycle: service
    note: *note
  - component: logical-backup
    when: spec.enableLogicalBackup=true
    podSelector: application=spilo-logical-backup,cluster-name={name}
    partOf: postgres
    reserved: *owned
    added: {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    note: *note
