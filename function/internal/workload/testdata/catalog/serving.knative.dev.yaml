- resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: hello}
    spec:
      template: {spec: {containers: [{name: hello, image: "hello:1"}]}}
  pods:
  - component: revision
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: hello}
    spec:
      template:
        metadata: {name: hello-v2}
        spec: {containers: [{image: "hello:2"}]}
  pods:
  - component: named-revision
    lifecycle: service

- resource:
    apiVersion: serving.knative.dev/v1
    kind: Configuration
    metadata: {name: hello}
    spec:
      template: {spec: {containers: [{name: hello, image: "hello:1"}]}}
  pods:
  - component: revision
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations

- resource:
    apiVersion: serving.knative.dev/v1
    kind: Configuration
    metadata: {name: hello}
    spec:
      template:
        metadata: {name: hello-v2}
        spec: {containers: [{image: "hello:2"}]}
  pods:
  - component: named-revision
    lifecycle: service
