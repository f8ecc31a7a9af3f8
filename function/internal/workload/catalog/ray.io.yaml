# A group's own labels field also labels the Ray node, so only the pod templates are edited.
- group: ray.io
  kind: RayCluster
  source: ray-project/kuberay@feeaf72, CRD schema and ray-operator/controllers/ray
  pods:
  - component: head
    at: spec.headGroupSpec.template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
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
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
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
    lifecycle: batch
    note: A submitterPodTemplate must be complete, as it replaces the default one.

- group: ray.io
  kind: RayService
  source: ray-project/kuberay@feeaf72, CRD schema and ray-operator/controllers/ray
  pods:
  - component: head
    at: spec.rayClusterConfig.headGroupSpec.template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
    lifecycle: service
  - component: worker
    at: spec.rayClusterConfig.workerGroupSpecs[].template
    reserved: [ray.io/cluster, ray.io/group, ray.io/node-type, ray.io/identifier, ray.io/is-ray-node]
    lifecycle: service
