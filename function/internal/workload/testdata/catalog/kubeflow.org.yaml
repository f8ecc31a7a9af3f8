- resource:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: train}
    spec:
      pytorchReplicaSpecs:
        Master:
          template: {spec: {containers: [{name: pytorch, image: "pytorch:1"}]}}
        Worker:
          template: {spec: {containers: [{name: pytorch, image: "pytorch:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.pytorchReplicaSpecs.Master.template.metadata.labels
    annotations: spec.pytorchReplicaSpecs.Master.template.metadata.annotations
  - component: replica
    lifecycle: batch
    labels: spec.pytorchReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.pytorchReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    metadata: {name: train}
    spec:
      tfReplicaSpecs:
        PS:
          template: {spec: {containers: [{name: tensorflow, image: "tensorflow:1"}]}}
        Worker:
          template: {spec: {containers: [{name: tensorflow, image: "tensorflow:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.tfReplicaSpecs.PS.template.metadata.labels
    annotations: spec.tfReplicaSpecs.PS.template.metadata.annotations
  - component: replica
    lifecycle: batch
    labels: spec.tfReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.tfReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    metadata: {name: train}
    spec:
      xgbReplicaSpecs:
        Master:
          template: {spec: {containers: [{name: xgboost, image: "xgboost:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.xgbReplicaSpecs.Master.template.metadata.labels
    annotations: spec.xgbReplicaSpecs.Master.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    metadata: {name: train}
    spec:
      paddleReplicaSpecs:
        Worker:
          template: {spec: {containers: [{name: paddle, image: "paddle:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.paddleReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.paddleReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    metadata: {name: train}
    spec:
      jaxReplicaSpecs:
        Worker:
          template: {spec: {containers: [{name: jax, image: "jax:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.jaxReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.jaxReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    metadata: {name: train}
    spec:
      mpiReplicaSpecs:
        Launcher:
          template: {spec: {containers: [{name: mpi, image: "mpi:1"}]}}
        Worker:
          template: {spec: {containers: [{name: mpi, image: "mpi:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.mpiReplicaSpecs.Launcher.template.metadata.labels
    annotations: spec.mpiReplicaSpecs.Launcher.template.metadata.annotations
  - component: replica
    lifecycle: batch
    labels: spec.mpiReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.mpiReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v2beta1
    kind: MPIJob
    metadata: {name: train}
    spec:
      mpiReplicaSpecs:
        Launcher:
          template: {spec: {containers: [{name: mpi, image: "mpi:1"}]}}
        Worker:
          template: {spec: {containers: [{name: mpi, image: "mpi:1"}]}}
  pods:
  - component: replica
    lifecycle: batch
    labels: spec.mpiReplicaSpecs.Launcher.template.metadata.labels
    annotations: spec.mpiReplicaSpecs.Launcher.template.metadata.annotations
  - component: replica
    lifecycle: batch
    labels: spec.mpiReplicaSpecs.Worker.template.metadata.labels
    annotations: spec.mpiReplicaSpecs.Worker.template.metadata.annotations

- resource:
    apiVersion: kubeflow.org/v1
    kind: Notebook
    metadata: {name: a}
    spec: {template: {spec: {containers: [{name: c, image: i}]}}}
  pods:
  - component: main
    lifecycle: service
    labels: metadata.labels
    annotations: metadata.annotations
