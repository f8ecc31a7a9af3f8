- group: databases.spotahome.com
  kind: RedisFailover
  source: spotahome/redis-operator@632aa3d, operator/redisfailover
  pods:
  - component: redis
    at: spec
    annotations: redis.podAnnotations
    podSelector: app.kubernetes.io/part-of=redis-failover,app.kubernetes.io/name={name},app.kubernetes.io/component=redis
    reserved: &owned
    - app.kubernetes.io/name
    - app.kubernetes.io/component
    - app.kubernetes.io/part-of
    - app.kubernetes.io/managed-by
    - redisfailovers.databases.spotahome.com/name
    - redisfailovers-role
    lifecycle: service
    note: &note >-
      podmeta leaves the resource's own labels alone, because the operator copies them into the selectors of its
      disruption budgets.
  - component: sentinel
    at: spec
    annotations: sentinel.podAnnotations
    podSelector: app.kubernetes.io/part-of=redis-failover,app.kubernetes.io/name={name},app.kubernetes.io/component=sentinel
    reserved: *owned
    lifecycle: service
    note: *note
