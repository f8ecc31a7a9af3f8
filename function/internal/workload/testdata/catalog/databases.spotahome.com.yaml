- resource:
    apiVersion: databases.spotahome.com/v1
    kind: RedisFailover
    metadata: {name: a}
    spec: {redis: {replicas: 3}}
  pods:
  - component: redis
    lifecycle: service
    annotations: spec.redis.podAnnotations
  - component: sentinel
    lifecycle: service
    annotations: spec.sentinel.podAnnotations
