- group: leaderworkerset.x-k8s.io
  kind: LeaderWorkerSet
  source: kubernetes-sigs/lws@060ab4d, pkg/controllers/leaderworkerset_controller.go
  pods:
  # Without a leaderTemplate the leaders use the worker's, which then covers them.
  - component: leader
    at: spec.leaderWorkerTemplate.leaderTemplate
    reserved:
    - leaderworkerset.sigs.k8s.io/name
    - leaderworkerset.sigs.k8s.io/group-index
    - leaderworkerset.sigs.k8s.io/group-key
    - leaderworkerset.sigs.k8s.io/worker-index
    lifecycle: service
  - component: worker
    at: spec.leaderWorkerTemplate.workerTemplate
    reserved:
    - leaderworkerset.sigs.k8s.io/name
    - leaderworkerset.sigs.k8s.io/group-index
    - leaderworkerset.sigs.k8s.io/group-key
    - leaderworkerset.sigs.k8s.io/worker-index
    lifecycle: service
