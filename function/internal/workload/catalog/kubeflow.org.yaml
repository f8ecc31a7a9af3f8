- group: kubeflow.org
  kind: PyTorchJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go
  pods:
  - component: replica
    at: spec.pytorchReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: TFJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go
  pods:
  - component: replica
    at: spec.tfReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: XGBoostJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go
  pods:
  - component: replica
    at: spec.xgbReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: PaddleJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go
  pods:
  - component: replica
    at: spec.paddleReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: JAXJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go
  pods:
  - component: replica
    at: spec.jaxReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: MPIJob
  source: kubeflow/trainer@v1.9.4, CRD schema and pkg/apis/kubeflow.org/v1/common_types.go; for v2beta1, CRD schema
  pods:
  - component: replica
    at: spec.mpiReplicaSpecs.*.template
    reserved:
    - training.kubeflow.org/job-name
    - training.kubeflow.org/job-role
    - training.kubeflow.org/operator-name
    - training.kubeflow.org/replica-index
    - training.kubeflow.org/replica-type
    lifecycle: batch

- group: kubeflow.org
  kind: Notebook
  source: kubeflow/notebooks, components/notebook-controller/controllers/notebook_controller.go
  pods:
  # spec.template has no metadata: the pod takes the resource's own,
  # but for annotations whose key has "kubectl" or "notebook".
  - component: main
    at: .
    labels: metadata.labels
    annotations: metadata.annotations
    podSpec: spec.template.spec
    reserved: [statefulset, notebook-name]
    lifecycle: service
    shared:
      labels: the Notebook itself
      annotations: the Notebook itself
