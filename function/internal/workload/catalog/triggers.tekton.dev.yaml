- group: triggers.tekton.dev
  kind: EventListener
  source: tektoncd/triggers@0889029, pkg/reconciler/eventlistener/resources
  pods:
  # A label in the template wins, even over one that selects the pods.
  - component: main
    at: spec
    unless: spec.resources.customResource
    labels: resources.kubernetesResource.spec.template.metadata.labels
    annotations: resources.kubernetesResource.spec.template.metadata.annotations
    reserved: &owned [eventlistener, app.kubernetes.io/managed-by, app.kubernetes.io/part-of]
    lifecycle: service
  - component: custom
    at: spec.resources.customResource
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
    reserved: *owned
    lifecycle: service
