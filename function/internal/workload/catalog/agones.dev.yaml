- group: agones.dev
  kind: Fleet
  source: googleforgames/agones, Go types in pkg/apis/agones/v1
  pods:
  - component: gameserver
    at: spec.template.spec.template
    reserved: [agones.dev/role, agones.dev/gameserver, agones.dev/container]
    lifecycle: service

- group: agones.dev
  kind: GameServer
  source: googleforgames/agones, Go types in pkg/apis/agones/v1
  pods:
  - component: gameserver
    at: spec.template
    reserved: [agones.dev/role, agones.dev/gameserver, agones.dev/container]
    lifecycle: service
