- group: sparkoperator.k8s.io
  kind: SparkApplication
  source: kubeflow/spark-operator@38082f3, internal/controller/sparkapplication/submission.go
  pods:
  - component: driver
    at: spec.driver
    labels: labels
    annotations: annotations
    reserved: ["sparkoperator.k8s.io/*", spark-role, spark-app-selector]
    lifecycle: batch
  - component: executor
    at: spec.executor
    labels: labels
    annotations: annotations
    reserved: ["sparkoperator.k8s.io/*", spark-role, spark-app-selector]
    lifecycle: batch

- group: sparkoperator.k8s.io
  kind: ScheduledSparkApplication
  source: kubeflow/spark-operator@38082f3, internal/controller/sparkapplication/submission.go
  pods:
  - component: driver
    at: spec.template.driver
    labels: labels
    annotations: annotations
    reserved: ["sparkoperator.k8s.io/*", spark-role, spark-app-selector]
    lifecycle: batch
  - component: executor
    at: spec.template.executor
    labels: labels
    annotations: annotations
    reserved: ["sparkoperator.k8s.io/*", spark-role, spark-app-selector]
    lifecycle: batch
