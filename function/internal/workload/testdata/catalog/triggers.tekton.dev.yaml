- resource:
    apiVersion: triggers.tekton.dev/v1beta1
    kind: EventListener
    metadata: {name: a}
    spec: {triggers: [{triggerRef: push}]}
  pods:
  - component: main
    lifecycle: service
    labels: spec.resources.kubernetesResource.spec.template.metadata.labels
    annotations: spec.resources.kubernetesResource.spec.template.metadata.annotations

- resource:
    apiVersion: triggers.tekton.dev/v1beta1
    kind: EventListener
    metadata: {name: a}
    spec: {resources: {customResource: {apiVersion: serving.knative.dev/v1, kind: Service}}}
  pods:
  - component: custom
    lifecycle: service
    labels: spec.resources.customResource.spec.template.metadata.labels
    annotations: spec.resources.customResource.spec.template.metadata.annotations
