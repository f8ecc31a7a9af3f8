- resource:
    apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: {name: model}
    spec:
      leaderWorkerTemplate:
        leaderTemplate: {spec: {containers: [{name: leader, image: "leader:1"}]}}
        workerTemplate: {spec: {containers: [{name: worker, image: "worker:1"}]}}
  pods:
  - component: leader
    lifecycle: service
    labels: spec.leaderWorkerTemplate.leaderTemplate.metadata.labels
    annotations: spec.leaderWorkerTemplate.leaderTemplate.metadata.annotations
  - component: worker
    lifecycle: service
    labels: spec.leaderWorkerTemplate.workerTemplate.metadata.labels
    annotations: spec.leaderWorkerTemplate.workerTemplate.metadata.annotations

# The worker template covers the leaders too.
- resource:
    apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: {name: model}
    spec:
      leaderWorkerTemplate:
        workerTemplate: {spec: {containers: [{name: worker, image: "worker:1"}]}}
  pods:
  - component: worker
    lifecycle: service
    labels: spec.leaderWorkerTemplate.workerTemplate.metadata.labels
    annotations: spec.leaderWorkerTemplate.workerTemplate.metadata.annotations
