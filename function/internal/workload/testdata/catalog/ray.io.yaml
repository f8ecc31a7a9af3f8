- resource:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: train}
    spec:
      headGroupSpec:
        template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
      workerGroupSpecs:
      - groupName: cpu
        template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
      - groupName: gpu
        template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  pods:
  - component: head
    lifecycle: service
    labels: spec.headGroupSpec.template.metadata.labels
    annotations: spec.headGroupSpec.template.metadata.annotations
  - component: worker
    lifecycle: service
    labels: spec.workerGroupSpecs[0].template.metadata.labels
    annotations: spec.workerGroupSpecs[0].template.metadata.annotations
  - component: worker
    lifecycle: service
    labels: spec.workerGroupSpecs[1].template.metadata.labels
    annotations: spec.workerGroupSpecs[1].template.metadata.annotations

- resource:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: train}
    spec:
      entrypoint: python train.py
      rayClusterSpec:
        headGroupSpec:
          template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
        workerGroupSpecs:
        - groupName: cpu
          template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
      submitterPodTemplate: {spec: {restartPolicy: Never, containers: [{name: submit, image: "submit:1"}]}}
  pods:
  - component: head
    lifecycle: service
    labels: spec.rayClusterSpec.headGroupSpec.template.metadata.labels
    annotations: spec.rayClusterSpec.headGroupSpec.template.metadata.annotations
  - component: worker
    lifecycle: service
    labels: spec.rayClusterSpec.workerGroupSpecs[0].template.metadata.labels
    annotations: spec.rayClusterSpec.workerGroupSpecs[0].template.metadata.annotations
  - component: submitter
    lifecycle: batch
    labels: spec.submitterPodTemplate.metadata.labels
    annotations: spec.submitterPodTemplate.metadata.annotations

# The job runs on an existing cluster, and the default submitter has no field.
- resource:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: train}
    spec:
      entrypoint: python train.py
      clusterSelector: {ray.io/cluster: train}
  pods:
  - component: submitter
    lifecycle: batch

- resource:
    apiVersion: ray.io/v1
    kind: RayService
    metadata: {name: serve}
    spec:
      rayClusterConfig:
        headGroupSpec:
          template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
        workerGroupSpecs:
        - groupName: cpu
          template: {spec: {containers: [{name: ray, image: "ray:1"}]}}
  pods:
  - component: head
    lifecycle: service
    labels: spec.rayClusterConfig.headGroupSpec.template.metadata.labels
    annotations: spec.rayClusterConfig.headGroupSpec.template.metadata.annotations
  - component: worker
    lifecycle: service
    labels: spec.rayClusterConfig.workerGroupSpecs[0].template.metadata.labels
    annotations: spec.rayClusterConfig.workerGroupSpecs[0].template.metadata.annotations

# The operator submits the job itself.
- resource:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: train}
    spec:
      submissionMode: HTTPMode
      clusterSelector: {ray.io/cluster: train}
  pods: []

# The default submission mode, spelt out.
- resource:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: train}
    spec:
      submissionMode: K8sJobMode
      clusterSelector: {ray.io/cluster: train}
  pods:
  - component: submitter
    lifecycle: batch
