- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: a}
    spec: {replicas: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: a}
    spec: {metrics: {enabled: true}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: exporter
    lifecycle: service
    labels: spec.metrics.exporter.podMetadata.labels
    annotations: spec.metrics.exporter.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MaxScale
    metadata: {name: a}
    spec: {replicas: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MaxScale
    metadata: {name: a}
    spec: {metrics: {enabled: true}}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
  - component: exporter
    lifecycle: service
    labels: spec.metrics.exporter.podMetadata.labels
    annotations: spec.metrics.exporter.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: Backup
    metadata: {name: a}
    spec: {mariaDbRef: {name: db}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: PhysicalBackup
    metadata: {name: a}
    spec: {mariaDbRef: {name: db}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: Restore
    metadata: {name: a}
    spec: {mariaDbRef: {name: db}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: SqlJob
    metadata: {name: a}
    spec: {mariaDbRef: {name: db}}
  pods:
  - component: main
    lifecycle: batch
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
