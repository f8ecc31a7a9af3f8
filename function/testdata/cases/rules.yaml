- name: a later rule wins
  given: [web]
  spec: {rules: [{labels: {env: test}}, {labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: a later rule takes back what an earlier one set
  given: [web]
  spec: {rules: [{annotations: {note: x}}, {remove: {annotations: [note]}}]}

- name: within a rule the order is remove, propagate, set
  given:
  - like: web
    metadata: {labels: {x-copied: source, x-set: source}}
    spec: {template: {metadata: {labels: {x-gone: old, x-copied: old, x-set: old}}}}
  spec: {rules: [{labels: {x-set: rule}, propagate: [{labels: [x-*]}], remove: {labels: [x-*]}}]}
  changes:
  - Deployment/web <pod>.labels.x-gone removed
  - Deployment/web <pod>.labels.x-copied = "source"
  - Deployment/web <pod>.labels.x-set = "rule"

- name: null maps are filled
  given: [{like: db, spec: {template: {metadata: {annotations: null}}}}, {like: runner, spec: {template: {metadata: null}}}]
  spec: {rules: [{selectors: [{kind: StatefulSet|Runner}], annotations: {note: x}}]}
  changes:
  - StatefulSet/db <pod>.annotations.note = "x"
  - Runner/ci <pod>.annotations.note = "x"

- name: remove takes exact keys from one map, and minds no absent key
  given: [{like: web, spec: {template: {metadata: {labels: {tiers: x}, annotations: {tier: x}}}}}]
  spec: {rules: [{remove: {labels: [tier, absent]}}]}
  changes: [Deployment/web <pod>.labels.tier removed]

- name: a star crosses slashes, and no other character is special
  given: [{like: web, spec: {template: {metadata: {annotations: {a.io/sum: x, a.io/b-sum: x, abio/sum: x, a.io/sums: x}}}}}]
  spec: {rules: [{remove: {annotations: [a.*sum, "a?io/sum"]}}]}
  changes:
  - Deployment/web <pod>.annotations[a.io/sum] removed
  - Deployment/web <pod>.annotations[a.io/b-sum] removed

- name: a map that removal empties goes too
  given: [{like: web, spec: {template: {metadata: {annotations: {checksum/config: abc}}}}}]
  spec: {rules: [{remove: {annotations: [checksum/*]}}]}
  changes: ["Deployment/web <pod>.annotations.checksum/config removed"]

- name: a map that was empty already stays
  given: [{like: web, spec: {template: {metadata: {annotations: {}}}}}]
  spec: {rules: [{remove: {annotations: ["*"]}}]}

- name: no pattern matches a bookkeeping key, but its exact name does
  given:
  - like: probe
    metadata:
      annotations: {note: x, config.kubernetes.io/origin: x, internal.kpt.dev/upstream-identifier: x, argocd.argoproj.io/tracking-id: x}
  spec: {rules: [{remove: {annotations: ["*", argocd.argoproj.io/tracking-id]}}]}
  changes:
  - Pod/probe metadata.annotations.note removed
  - Pod/probe metadata.annotations[argocd.argoproj.io/tracking-id] removed

- name: a selector that shares an anchor with the labels stays as it is
  given:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: {template: {metadata: {labels: &labels {app: web}}}, selector: {matchLabels: *labels}}
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: an alias is written out without a host's keys, but with those that people type
  given:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, annotations: &notes {owner: data, config.kubernetes.io/origin: base, config.kubernetes.io/depends-on: db}}
    spec: {template: {metadata: {annotations: *notes}}}
  spec: {rules: [{annotations: {note: x}}]}
  changes:
  - Deployment/web <pod>.annotations.note = "x"
  - Deployment/web <pod>.annotations[config.kubernetes.io/origin] removed

- name: onConflict is overwrite unless the rule says otherwise
  given: [web]
  spec: {rules: [{labels: {tier: back}}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]

- name: keep sets only what is absent
  given: [web]
  spec: {rules: [{labels: {tier: back, env: prod}, onConflict: keep}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: keep yields to an earlier rule
  given: [web]
  spec: {rules: [{labels: {env: test}}, {labels: {env: prod}, onConflict: keep}]}
  changes: [Deployment/web <pod>.labels.env = "test"]

- name: keep holds for propagated values
  given: [{like: web, metadata: {labels: {tier: back, team: a}}}]
  spec: {rules: [{propagate: [{labels: ["*"]}], onConflict: keep}]}
  changes: [Deployment/web <pod>.labels.team = "a"]

- name: keep gives a null key a value
  given: [{like: web, spec: {template: {metadata: {labels: {env: null}}}}}]
  spec: {rules: [{labels: {env: prod}, onConflict: keep}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]

- name: fail names both values, and no other workload changes
  given: [web, db]
  spec: {rules: [{name: tiers, labels: {tier: back}, onConflict: fail}]}
  results:
  - error conflict Deployment/web <pod>.labels.tier | is "front", but rule "tiers" wants "back" ... overwrite or keep

- name: fail accepts the same value
  given: [web, db]
  spec: {rules: [{labels: {tier: front}, onConflict: fail}]}
  changes: [StatefulSet/db <pod>.labels.tier = "front"]
  quiet: [conflict]

- name: a key that the rule removes first is no conflict
  given: [web]
  spec: {rules: [{remove: {labels: [tier]}, labels: {tier: back}, onConflict: fail}]}
  changes: [Deployment/web <pod>.labels.tier = "back"]
  quiet: [conflict]

- name: a conflict that only the second run would meet
  given: [web]
  spec: {rules: [{labels: {env: test}, onConflict: fail}, {labels: {env: prod}}]}
  results:
  - error unstable-rules Deployment/web <pod>.labels.env | a second run on this output would fail

- name: require reports each key that is missing, and nothing changes
  given: [web, db]
  spec: {rules: [{labels: {env: prod}, require: {labels: [tier], annotations: [app]}}]}
  results:
  - error missing-key StatefulSet/db <pod>.labels.tier | no label "tier", which rules[0] requires
  - error missing-key StatefulSet/db <pod>.annotations.app | no annotation "app"
  - error missing-key Deployment/web <pod>.annotations.app | no annotation "app"

- name: a later rule can meet require
  given: [web]
  spec: {rules: [{require: {labels: [team, example.com/*]}}, {labels: {team: a, example.com/cost: b}}]}
  changes:
  - Deployment/web <pod>.labels.team = "a"
  - Deployment/web <pod>.labels[example.com/cost] = "b"
  quiet: [missing-key]

- name: a later rule can break require
  given: [web]
  spec: {rules: [{require: {labels: [tier]}}, {remove: {labels: [tier]}}]}
  results:
  - error missing-key Deployment/web <pod>.labels.tier | rules[0] requires
