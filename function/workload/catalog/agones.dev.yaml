- group: agones.dev
  kind: Fleet
  source: Agones's agones.dev/v1 API, Go types
  pods:
  - component: gameserver
    at: spec.template.spec.template
    lifecycle: service

- group: agones.dev
  kind: GameServer
  source: Agones's agones.dev/v1 API, Go types
  pods:
  - component: gameserver
    at: spec.template
    lifecycle: service
