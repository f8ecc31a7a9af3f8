- resource:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledJob
    metadata: {name: resize}
    spec:
      jobTargetRef:
        template: {spec: {restartPolicy: Never, containers: [{name: resize, image: "resize:1"}]}}
      triggers:
      - {type: rabbitmq, metadata: {queueName: images}}
  pods:
  - component: job
    lifecycle: batch
    labels: spec.jobTargetRef.template.metadata.labels
    annotations: spec.jobTargetRef.template.metadata.annotations
