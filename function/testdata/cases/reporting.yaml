- name: check mode reports each template with a change due, once
  given: [web, {like: db, spec: {template: {metadata: {labels: {env: prod}, annotations: {note: x}}}}}]
  spec: {mode: check, rules: [{labels: {env: prod}, annotations: {note: x}, remove: {labels: [tier]}}]}
  results:
  - error pending-change Deployment/web <pod>.labels.env | label "tier", annotation "note" ... run podmeta inject, with no mode

- name: check mode passes on what inject mode made
  given: [web, migrate]
  earlier: {rules: [{labels: {env: prod}, remove: {labels: [tier]}}]}
  spec: {mode: check, rules: [{labels: {env: prod}, remove: {labels: [tier]}}]}
  quiet: [pending-change]

- name: check mode also says what the change would break
  given: [web, front]
  spec: {mode: check, rules: [{labels: {tier: back}}]}
  results:
  - error pending-change Deployment/web <pod>.labels.tier | from "front" to "back"
  - error selector-lost Deployment/web <pod>.labels.tier | Service front

- name: check mode needs no rule, and gives old faults their full severity
  given: [{like: web, spec: {template: {metadata: {labels: {app: other, cluster: two words}}}}}, db]
  spec: {mode: check}
  results:
  - error invalid-value Deployment/web <pod>.labels.cluster | two words
  - error own-selector Deployment/web <pod>.labels.app | make the two agree

- name: each rule has one summary, under its name or position
  given: [web, db]
  spec: {rules: [{name: tiers, labels: {tier: front}}, {selectors: [{name: db}], require: {labels: [app]}}]}
  changes: [StatefulSet/db <pod>.labels.tier = "front"]
  results:
  - info summary PodMetadata/test spec.rules[0] | rule "tiers" selects 2 pod templates and has changes for 1
  - info summary PodMetadata/test spec.rules[1] | rules[1] selects 1 pod template and has changes for 0

- name: verbose gives a result for each key that changes
  given: [{like: web, spec: {template: {metadata: {annotations: {old: x}}}}}]
  spec: {verbose: true, rules: [{labels: {app: web, tier: back}, annotations: {new: x}, remove: {annotations: [old]}}]}
  changes:
  - Deployment/web <pod>.labels.tier = "back"
  - Deployment/web <pod>.annotations.new = "x"
  - Deployment/web <pod>.annotations.old removed
  results:
  - info change Deployment/web <pod>.labels.tier | changes label "tier" from "front" to "back"
  - info change Deployment/web <pod>.annotations.new | sets annotation "new" to "x"
  - info change Deployment/web <pod>.annotations.old | removes annotation "old"

- name: a resource with only a generateName goes by that
  given: [{apiVersion: v1, kind: Pod, metadata: {generateName: probe-, labels: {env: test}}}]
  spec: {rules: [{labels: {env: prod}, onConflict: fail}]}
  results:
  - error conflict Pod/probe- metadata.labels.env | "test"
