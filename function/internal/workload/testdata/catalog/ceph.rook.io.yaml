- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephCluster
    metadata: {name: a}
    spec: {mon: {count: 3}}
  pods:
  - component: all
    lifecycle: service
    labels: spec.labels.all
    annotations: spec.annotations.all

- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephObjectStore
    metadata: {name: a}
    spec: {gateway: {port: 80}}
  pods:
  - component: rgw
    lifecycle: service
    labels: spec.gateway.labels
    annotations: spec.gateway.annotations

# An external gateway has no pods.
- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephObjectStore
    metadata: {name: a}
    spec: {gateway: {externalRgwEndpoints: [{hostname: rgw.example.com}]}}
  pods: []

- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephFilesystem
    metadata: {name: a}
    spec: {metadataServer: {activeCount: 1}}
  pods:
  - component: mds
    lifecycle: service
    labels: spec.metadataServer.labels
    annotations: spec.metadataServer.annotations

- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephNFS
    metadata: {name: a}
    spec: {server: {active: 1}}
  pods:
  - component: nfs
    lifecycle: service
    labels: spec.server.labels
    annotations: spec.server.annotations

- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephRBDMirror
    metadata: {name: a}
    spec: {count: 1}
  pods:
  - component: mirror
    lifecycle: service
    annotations: spec.annotations

- resource:
    apiVersion: ceph.rook.io/v1
    kind: CephFilesystemMirror
    metadata: {name: a}
    spec: {}
  pods:
  - component: mirror
    lifecycle: service
    annotations: spec.annotations
