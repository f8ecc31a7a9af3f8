- resource:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    metadata: {name: simulate}
    spec:
      tasks:
      - name: solver
        replicas: 4
        template: {spec: {restartPolicy: Never, containers: [{name: solver, image: "solver:1"}]}}
  pods:
  - component: task
    lifecycle: batch
    labels: spec.tasks[0].template.metadata.labels
    annotations: spec.tasks[0].template.metadata.annotations
