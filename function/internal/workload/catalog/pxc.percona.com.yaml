- group: pxc.percona.com
  kind: PerconaXtraDBCluster
  source: percona/percona-xtradb-cluster-operator@b3b0b10, pkg/pxc/statefulset.go
  pods:
  - component: pxc
    at: spec.pxc
    labels: labels
    annotations: annotations
    reserved: &owned
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    lifecycle: service
  - component: haproxy
    at: spec.haproxy
    when: spec.haproxy.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
  - component: proxysql
    at: spec.proxysql
    when: spec.proxysql.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
