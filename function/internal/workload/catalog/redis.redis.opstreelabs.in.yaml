# The pods take the resource's own labels, but so do the selectors of its Services.
- group: redis.redis.opstreelabs.in
  kind: Redis
  source: OT-CONTAINER-KIT/redis-operator@5dd04e1, internal/k8sutils
  pods:
  - component: main
    at: .
    annotations: metadata.annotations
    podSelector: app={name},redis_setup_type=standalone
    reserved: &owned [app, redis_setup_type, role, redis-role, redis.opstreelabs.in, redis.opstreelabs.instance]
    lifecycle: service
    shared:
      annotations: the Redis itself and the objects made for it, such as its StatefulSets and Services
    note: &note podmeta leaves the resource's own labels alone, because the operator copies them into its Services' selectors.

- group: redis.redis.opstreelabs.in
  kind: RedisCluster
  source: OT-CONTAINER-KIT/redis-operator@5dd04e1, internal/k8sutils
  pods:
  - component: main
    at: .
    annotations: metadata.annotations
    podSelector: app in ({name}-leader,{name}-follower),redis_setup_type=cluster
    reserved: *owned
    lifecycle: service
    shared:
      annotations: the RedisCluster itself and the objects made for it, such as its StatefulSets and Services
    note: *note

- group: redis.redis.opstreelabs.in
  kind: RedisReplication
  source: OT-CONTAINER-KIT/redis-operator@5dd04e1, internal/k8sutils
  pods:
  - component: main
    at: .
    annotations: metadata.annotations
    podSelector: app={name},redis_setup_type=replication
    reserved: *owned
    lifecycle: service
    shared:
      annotations: the RedisReplication itself and the objects made for it, such as its StatefulSets and Services
    note: *note

- group: redis.redis.opstreelabs.in
  kind: RedisSentinel
  source: OT-CONTAINER-KIT/redis-operator@5dd04e1, internal/k8sutils
  pods:
  - component: main
    at: .
    annotations: metadata.annotations
    podSelector: app={name}-sentinel,redis_setup_type=sentinel
    reserved: *owned
    lifecycle: service
    shared:
      annotations: the RedisSentinel itself and the objects made for it, such as its StatefulSets and Services
    note: *note
