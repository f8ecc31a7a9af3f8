- resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "web:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: "db:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector: {matchLabels: {app: logs}}
      template:
        metadata: {labels: {app: logs}}
        spec: {containers: [{name: logs, image: "logs:1"}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: BroadcastJob
    metadata: {name: sweep}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: sweep, image: "sweep:1"}]}}
  pods:
  - component: job
    lifecycle: batch
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: AdvancedCronJob
    metadata: {name: report}
    spec:
      schedule: "0 3 * * *"
      template:
        jobTemplate:
          spec:
            template: {spec: {restartPolicy: Never, containers: [{name: report, image: "report:1"}]}}
  pods:
  - component: job
    lifecycle: batch
    labels: spec.template.jobTemplate.spec.template.metadata.labels
    annotations: spec.template.jobTemplate.spec.template.metadata.annotations

- resource:
    apiVersion: apps.kruise.io/v1alpha1
    kind: AdvancedCronJob
    metadata: {name: sweep}
    spec:
      schedule: "0 3 * * *"
      template:
        broadcastJobTemplate:
          spec:
            template: {spec: {restartPolicy: Never, containers: [{name: sweep, image: "sweep:1"}]}}
  pods:
  - component: broadcast-job
    lifecycle: batch
    labels: spec.template.broadcastJobTemplate.spec.template.metadata.labels
    annotations: spec.template.broadcastJobTemplate.spec.template.metadata.annotations
