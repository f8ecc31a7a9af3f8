- group: operator.victoriametrics.com
  kind: VMAgent
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: [app.kubernetes.io/name, app.kubernetes.io/instance, app.kubernetes.io/component, managed-by, shard-num]
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMAlert
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: &selector [app.kubernetes.io/name, app.kubernetes.io/instance, app.kubernetes.io/component, managed-by]
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMAlertmanager
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMSingle
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMCluster
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: vmselect
    at: spec.vmselect
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  - component: vminsert
    at: spec.vminsert
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  - component: vmstorage
    at: spec.vmstorage
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  # Only the enabled field starts the load balancer, so its spec is safe to create.
  - component: load-balancer
    at: spec.requestsLoadBalancer
    when: spec.requestsLoadBalancer.enabled=true
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMAuth
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VMAnomaly
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VLAgent
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VLSingle
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VTSingle
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: main
    at: .
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service

- group: operator.victoriametrics.com
  kind: VLCluster
  source: VictoriaMetrics/operator@d0d258c, api/operator and internal/controller/operator/factory
  pods:
  - component: vlselect
    at: spec.vlselect
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  - component: vlinsert
    at: spec.vlinsert
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  - component: vlstorage
    at: spec.vlstorage
    labels: podMetadata.labels
    annotations: podMetadata.annotations
    reserved: *selector
    lifecycle: service
  - component: load-balancer
    at: spec.requestsLoadBalancer
    when: spec.requestsLoadBalancer.enabled=true
    labels: spec.podMetadata.labels
    annotations: spec.podMetadata.annotations
    reserved: *selector
    lifecycle: service
