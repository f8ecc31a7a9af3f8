- group: psmdb.percona.com
  kind: PerconaServerMongoDB
  source: percona/percona-server-mongodb-operator@b15af50, statefulset.go and mongos.go in pkg/psmdb
  pods:
  # The selectors of the StatefulSets and Services hold only the operator's labels.
  - component: replset
    at: spec.replsets[]
    labels: labels
    annotations: annotations
    reserved: &owned
    - app.kubernetes.io/name
    - app.kubernetes.io/instance
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - app.kubernetes.io/replset
    lifecycle: service
    shared: &shared
      labels: the anti-affinity and spread selectors that the operator writes into these pods
  - component: arbiter
    at: spec.replsets[].arbiter
    when: spec.replsets[].arbiter.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
    shared: *shared
  - component: nonvoting
    at: spec.replsets[].nonvoting
    when: spec.replsets[].nonvoting.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
    shared: *shared
  - component: hidden
    at: spec.replsets[].hidden
    when: spec.replsets[].hidden.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
    shared: *shared
  - component: mongos
    at: spec.sharding.mongos
    when: spec.sharding.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
    shared: *shared
  - component: config-server
    at: spec.sharding.configsvrReplSet
    when: spec.sharding.enabled=true
    labels: labels
    annotations: annotations
    reserved: *owned
    lifecycle: service
    shared: *shared
