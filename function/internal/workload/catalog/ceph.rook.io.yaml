# Rook never replaces a key of its own with one of these.
- group: ceph.rook.io
  kind: CephCluster
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  # A key under all wins over the same key under mon, mgr or osd.
  - component: all
    at: spec
    labels: labels.all
    annotations: annotations.all
    reserved: &daemon
    - app
    - rook_cluster
    - ceph_daemon_id
    - ceph_daemon_type
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/created-by
    lifecycle: service
    shared:
      labels: the daemons' Deployments
      annotations: the daemons' Deployments and the monitors' volume claims

- group: ceph.rook.io
  kind: CephObjectStore
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  - component: rgw
    at: spec.gateway
    unless: spec.gateway.externalRgwEndpoints[]
    labels: labels
    annotations: annotations
    reserved: *daemon
    lifecycle: service
    shared:
      labels: the gateway's Deployment
      annotations: the gateway's Deployment

- group: ceph.rook.io
  kind: CephFilesystem
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  - component: mds
    at: spec.metadataServer
    labels: labels
    annotations: annotations
    reserved: *daemon
    lifecycle: service
    shared:
      labels: the metadata servers' Deployments
      annotations: the metadata servers' Deployments

- group: ceph.rook.io
  kind: CephNFS
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  - component: nfs
    at: spec.server
    labels: labels
    annotations: annotations
    reserved: *daemon
    lifecycle: service
    shared:
      labels: the servers' Deployments
      annotations: the servers' Deployments

- group: ceph.rook.io
  kind: CephRBDMirror
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  - &mirror
    component: mirror
    at: spec
    annotations: annotations
    reserved: *daemon
    lifecycle: service
    shared:
      annotations: the mirror's Deployment
    note: podmeta leaves spec.labels alone, because Rook copies them into a selector that cannot change.

- group: ceph.rook.io
  kind: CephFilesystemMirror
  source: rook/rook@d0c3b9c, pkg/apis/ceph.rook.io/v1 and pkg/operator/ceph
  pods:
  - *mirror
