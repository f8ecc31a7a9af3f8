- resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: a}
    spec: {pxc: {size: 3}, haproxy: {enabled: true}, proxysql: {enabled: false}}
  pods:
  - component: pxc
    lifecycle: service
    labels: spec.pxc.labels
    annotations: spec.pxc.annotations
  - component: haproxy
    lifecycle: service
    labels: spec.haproxy.labels
    annotations: spec.haproxy.annotations

- resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: a}
    spec: {pxc: {size: 3}, proxysql: {enabled: true}}
  pods:
  - component: pxc
    lifecycle: service
    labels: spec.pxc.labels
    annotations: spec.pxc.annotations
  - component: proxysql
    lifecycle: service
    labels: spec.proxysql.labels
    annotations: spec.proxysql.annotations
