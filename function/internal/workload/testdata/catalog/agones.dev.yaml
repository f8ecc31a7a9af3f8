- resource:
    apiVersion: agones.dev/v1
    kind: Fleet
    metadata: {name: arena}
    spec:
      replicas: 2
      template:
        spec:
          ports: [{name: game, containerPort: 7654}]
          template: {spec: {containers: [{name: arena, image: "arena:1"}]}}
  pods:
  - component: gameserver
    lifecycle: service
    labels: spec.template.spec.template.metadata.labels
    annotations: spec.template.spec.template.metadata.annotations

- resource:
    apiVersion: agones.dev/v1
    kind: GameServer
    metadata: {name: arena}
    spec:
      ports: [{name: game, containerPort: 7654}]
      template: {spec: {containers: [{name: arena, image: "arena:1"}]}}
  pods:
  - component: gameserver
    lifecycle: service
    labels: spec.template.metadata.labels
    annotations: spec.template.metadata.annotations
