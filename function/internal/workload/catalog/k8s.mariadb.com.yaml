- group: k8s.mariadb.com
  kind: MariaDB
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: [app.kubernetes.io/name, app.kubernetes.io/instance, k8s.mariadb.com/role, k8s.mariadb.com/cordon]
    lifecycle: service
  - component: exporter
    at: spec.metrics
    when: spec.metrics.enabled=true
    labels: exporter.podMetadata.labels
    annotations: exporter.podMetadata.annotations
    reserved: [app.kubernetes.io/name, app.kubernetes.io/instance]
    lifecycle: service

- group: k8s.mariadb.com
  kind: MaxScale
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: [app.kubernetes.io/name, app.kubernetes.io/instance, k8s.mariadb.com/role, k8s.mariadb.com/cordon]
    lifecycle: service
  - component: exporter
    at: spec.metrics
    when: spec.metrics.enabled=true
    labels: exporter.podMetadata.labels
    annotations: exporter.podMetadata.annotations
    reserved: [app.kubernetes.io/name, app.kubernetes.io/instance]
    lifecycle: service

- group: k8s.mariadb.com
  kind: Backup
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    added: &job {job-name: "", batch.kubernetes.io/job-name: "", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch

- group: k8s.mariadb.com
  kind: PhysicalBackup
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    added: *job
    lifecycle: batch

- group: k8s.mariadb.com
  kind: Restore
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    added: *job
    lifecycle: batch

- group: k8s.mariadb.com
  kind: SqlJob
  source: mariadb-operator/mariadb-operator@8970edf, pkg/builder
  pods:
  - component: main
    at: spec
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    added: *job
    lifecycle: batch
