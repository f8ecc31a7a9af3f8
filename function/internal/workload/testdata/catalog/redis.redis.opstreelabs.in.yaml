- resource:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: Redis
    metadata: {name: a}
    spec: {kubernetesConfig: {image: i}}
  pods:
  - component: main
    lifecycle: service
    annotations: metadata.annotations

- resource:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisCluster
    metadata: {name: a}
    spec: {kubernetesConfig: {image: i}}
  pods:
  - component: main
    lifecycle: service
    annotations: metadata.annotations

- resource:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisReplication
    metadata: {name: a}
    spec: {kubernetesConfig: {image: i}}
  pods:
  - component: main
    lifecycle: service
    annotations: metadata.annotations

- resource:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisSentinel
    metadata: {name: a}
    spec: {kubernetesConfig: {image: i}}
  pods:
  - component: main
    lifecycle: service
    annotations: metadata.annotations
