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
