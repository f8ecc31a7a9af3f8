- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAgent
    metadata: {name: metrics}
    spec:
      remoteWrite: [{url: "http://vmsingle:8428/api/v1/write"}]
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAlert
    metadata: {name: metrics}
    spec:
      datasource: {url: "http://vmsingle:8428"}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAlertmanager
    metadata: {name: metrics}
    spec:
      replicaCount: 3
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMSingle
    metadata: {name: metrics}
    spec:
      retentionPeriod: 30d
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMCluster
    metadata: {name: metrics}
    spec:
      vmselect: {replicaCount: 2}
      vminsert: {replicaCount: 2}
      vmstorage: {replicaCount: 2}
      requestsLoadBalancer: {enabled: true}
  pods:
  - component: vmselect
    lifecycle: service
    labels: spec.vmselect.podMetadata.labels
    annotations: spec.vmselect.podMetadata.annotations
  - component: vminsert
    lifecycle: service
    labels: spec.vminsert.podMetadata.labels
    annotations: spec.vminsert.podMetadata.annotations
  - component: vmstorage
    lifecycle: service
    labels: spec.vmstorage.podMetadata.labels
    annotations: spec.vmstorage.podMetadata.annotations
  - component: load-balancer
    lifecycle: service
    labels: spec.requestsLoadBalancer.spec.podMetadata.labels
    annotations: spec.requestsLoadBalancer.spec.podMetadata.annotations

# No other component is switched on.
- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMCluster
    metadata: {name: storage}
    spec:
      vmstorage: {replicaCount: 2}
  pods:
  - component: vmstorage
    lifecycle: service
    labels: spec.vmstorage.podMetadata.labels
    annotations: spec.vmstorage.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMSingle
    metadata: {name: a}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAuth
    metadata: {name: a}
    spec: {replicaCount: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1
    kind: VMAnomaly
    metadata: {name: a}
    spec: {replicaCount: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1
    kind: VLAgent
    metadata: {name: a}
    spec: {replicaCount: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1
    kind: VLSingle
    metadata: {name: a}
    spec: {replicaCount: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1
    kind: VTSingle
    metadata: {name: a}
    spec: {replicaCount: 1}
  pods:
  - component: main
    lifecycle: service
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations

- resource:
    apiVersion: operator.victoriametrics.com/v1
    kind: VLCluster
    metadata: {name: a}
    spec:
      vlselect: {replicaCount: 1}
      vlinsert: {replicaCount: 1}
      vlstorage: {replicaCount: 2}
      requestsLoadBalancer: {enabled: true}
  pods:
  - component: vlselect
    lifecycle: service
    labels: spec.vlselect.podMetadata.labels
    annotations: spec.vlselect.podMetadata.annotations
  - component: vlinsert
    lifecycle: service
    labels: spec.vlinsert.podMetadata.labels
    annotations: spec.vlinsert.podMetadata.annotations
  - component: vlstorage
    lifecycle: service
    labels: spec.vlstorage.podMetadata.labels
    annotations: spec.vlstorage.podMetadata.annotations
  - component: load-balancer
    lifecycle: service
    labels: spec.requestsLoadBalancer.spec.podMetadata.labels
    annotations: spec.requestsLoadBalancer.spec.podMetadata.annotations
