- group: actions.summerwind.dev
  kind: RunnerDeployment
  source: actions/actions-runner-controller@2ee6b3b, controllers/actions.summerwind.net
  pods:
  # The template describes a Runner, whose spec is not a pod spec.
  - component: runner
    at: spec.template
    labels: metadata.labels
    annotations: metadata.annotations
    selector: spec.selector
    reserved: [runner-deployment-name, runner-template-hash]
    lifecycle: batch
    shared:
      labels: the RunnerReplicaSet and its Runners
      annotations: the Runners

- group: actions.summerwind.dev
  kind: RunnerSet
  source: actions/actions-runner-controller@2ee6b3b, controllers/actions.summerwind.net/runnerset_controller.go
  pods:
  # These runners are StatefulSet pods, with restartPolicy forced to Always.
  - component: runner
    at: spec.template
    selector: spec.selector
    reserved: [runnerset-name, runner-template-hash, actions-runner-controller/inject-registration-token]
    lifecycle: service
