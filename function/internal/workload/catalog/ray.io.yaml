# A group's own labels field also labels the Ray node, so only the pod templates are edited.
- group: ray.io
  kind: RayCluster
  source: ray-project/kuberay@feeaf72, CRD schema and ray-operator/controllers/ray
  pods:
  - component: head
    at: spec.headGroupSpec.template
    # The head's Service also selects on the last two.
    reserved: &head
    - ray.io/cluster
    - ray.io/group
    - ray.io/node-type
    - ray.io/identifier
    - ray.io/is-ray-node
    - app.kubernetes.io/name
    - app.kubernetes.io/created-by
    lifecycle: service
  - component: worker
    at: spec.workerGroupSpecs[].template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
    lifecycle: service

- group: ray.io
  kind: RayJob
  source: ray-project/kuberay@feeaf72, CRD schema and ray-operator/controllers/ray
  pods:
  - component: head
    at: spec.rayClusterSpec.headGroupSpec.template
    reserved: *head
    lifecycle: service
  - component: worker
    at: spec.rayClusterSpec.workerGroupSpecs[].template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
    lifecycle: service
  # A submitterPodTemplate replaces the default one whole. The submitter's Job has the RayJob's name.
  - component: submitter
    at: spec.submitterPodTemplate
    when: spec
    unless: spec.submissionMode!=K8sJobMode
    podSelector: batch.kubernetes.io/job-name={name}
    added: {job-name: "{name}", batch.kubernetes.io/job-name: "{name}", controller-uid: "", batch.kubernetes.io/controller-uid: ""}
    lifecycle: batch
    note: A submitterPodTemplate must be complete, as it replaces the default one.

- group: ray.io
  kind: RayService
  source: ray-project/kuberay@feeaf72, CRD schema and ray-operator/controllers/ray
  pods:
  - component: head
    at: spec.rayClusterConfig.headGroupSpec.template
    reserved: *head
    lifecycle: service
  - component: worker
    at: spec.rayClusterConfig.workerGroupSpecs[].template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
    lifecycle: service
