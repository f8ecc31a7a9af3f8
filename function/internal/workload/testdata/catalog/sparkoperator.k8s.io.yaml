- resource:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: totals}
    spec:
      type: Python
      sparkVersion: 4.0.0
      mainApplicationFile: local:///app/totals.py
      driver: {cores: 1}
      executor: {instances: 2}
  pods:
  - component: driver
    lifecycle: batch
    labels: spec.driver.labels
    annotations: spec.driver.annotations
  - component: executor
    lifecycle: batch
    labels: spec.executor.labels
    annotations: spec.executor.annotations

- resource:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: ScheduledSparkApplication
    metadata: {name: totals}
    spec:
      schedule: "0 3 * * *"
      template:
        type: Python
        sparkVersion: 4.0.0
        mainApplicationFile: local:///app/totals.py
        driver: {cores: 1}
        executor: {instances: 2}
  pods:
  - component: driver
    lifecycle: batch
    labels: spec.template.driver.labels
    annotations: spec.template.driver.annotations
  - component: executor
    lifecycle: batch
    labels: spec.template.executor.labels
    annotations: spec.template.executor.annotations
