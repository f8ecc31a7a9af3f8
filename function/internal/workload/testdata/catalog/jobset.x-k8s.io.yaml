- resource:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: train}
    spec:
      replicatedJobs:
      - name: workers
        template:
          spec:
            template: {spec: {restartPolicy: Never, containers: [{name: train, image: "train:1"}]}}
  pods:
  - component: job
    lifecycle: batch
    labels: spec.replicatedJobs[0].template.spec.template.metadata.labels
    annotations: spec.replicatedJobs[0].template.spec.template.metadata.annotations
