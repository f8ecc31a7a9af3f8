- name: a workload with a wrong type is still read, and reported
  given:
  - {like: web, apiVersion: v1}
  - {like: db, apiVersion: apps/v2}
  - {like: migrate, apiVersion: batch.v1}
  - {like: report, kind: Cronjob}
  spec: {rules: [{labels: {env: prod}, checks: {immutable-template: "off"}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - StatefulSet/db <pod>.labels.env = "prod"
  - Job/migrate <pod>.labels.env = "prod"
  - Cronjob/report spec.jobTemplate.<pod>.labels.env = "prod"
  results:
  - "warning malformed-workload Deployment/web apiVersion | write apiVersion: apps/v1"
  - "warning malformed-workload StatefulSet/db apiVersion | write apiVersion: apps/v1"
  - "warning malformed-workload Job/migrate apiVersion | write apiVersion: batch/v1"
  - "warning malformed-workload Cronjob/report kind | write kind: CronJob"

- name: containers on the wrong level, which meet no require
  given:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: flat}, spec: {containers: [{name: a}]}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: near}, spec: {template: {metadata: {labels: {team: a}}, containers: [{name: a}]}}}
  - {apiVersion: batch/v1, kind: CronJob, metadata: {name: job}, spec: {jobTemplate: {template: {spec: {containers: [{name: a}]}}}}}
  - {apiVersion: v1, kind: Pod, metadata: {name: pod, labels: {team: a}}, containers: [{name: a}]}
  spec: {mode: check, rules: [{require: {labels: [team]}}]}
  results:
  - error malformed-workload Deployment/flat spec.containers | belong in spec.template.spec.containers
  - error missing-key Deployment/flat spec.containers | cannot read its pods
  - error malformed-workload Deployment/near spec.template.containers | belong in spec.template.spec.containers
  - error malformed-workload CronJob/job spec.jobTemplate.template.spec.containers | belong in spec.jobTemplate.spec.template.spec.containers
  - error missing-key CronJob/job spec.jobTemplate.template.spec.containers | cannot read its pods
  - error malformed-workload Pod/pod containers | belong in spec.containers

- name: labels and annotations beside metadata, on any level
  given: [{like: web, labels: {team: a}, spec: {template: {annotations: {note: x}}}}]
  spec: {mode: check}
  results:
  - error malformed-workload Deployment/web labels | not under metadata
  - error malformed-workload Deployment/web spec.template.annotations | not under metadata

- name: former versions, other groups' kinds of the same name, and excluded workloads are not malformed
  given:
  - {like: web, apiVersion: apps/v1beta2}
  - {like: report, apiVersion: batch/v1beta1}
  - {apiVersion: example.com/v1, kind: Job, metadata: {name: custom}, spec: {size: 1}}
  - {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: web-1}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: scaled, annotations: {note: containers}}, spec: {replicas: 2}}
  - {like: db, apiVersion: v1}
  spec: {mode: check, rules: [{exclude: [{name: db}]}]}
  quiet: [malformed-workload, duplicate-key, placeholder]

- name: an unknown kind meets no require, even if it seems to have the key
  given: [web, {like: runner, spec: {template: {metadata: {labels: {tier: front}}}}}]
  spec: {rules: [{require: {labels: [tier]}}]}
  results:
  - warning unknown-workload Runner/ci spec.template | does not know this kind
  - error missing-key Runner/ci <pod>.labels.tier | does not know this kind

- name: a map that is nested in the labels is not a matter of quotes
  given: [{like: web, spec: {template: {metadata: {labels: {annotations: {note: x}}}}}}]
  spec: {mode: check}
  results:
  - error invalid-value Deployment/web <pod>.labels.annotations | check its indentation

- name: a placeholder takes the place of other findings, and is an error only in a label that a rule sets
  given:
  - like: web
    spec:
      template:
        metadata:
          labels: {zone: "${ZONE:=a}", "${DOMAIN}/team": a}
          annotations: {prometheus.io/port: $(PORT), command: $(cat file), price: $5}
  spec: {mode: check, rules: [{selectors: [{kind: Job}], labels: {env: "${ENV}"}, annotations: {env: "${ENV}"}, checks: {no-match: "off"}}, {}]}
  results:
  - warning placeholder Deployment/web <pod>.labels.zone | ${ZONE:=a}
  - warning placeholder Deployment/web <pod>.labels.${DOMAIN}/team | ${DOMAIN}
  - warning placeholder Deployment/web <pod>.annotations[prometheus.io/port] | $(PORT)
  - error placeholder PodMetadata/test spec.rules[0].labels.env | does not fill in ${ENV}
  - warning placeholder PodMetadata/test spec.rules[0].annotations.env | a later step

- name: an edit would break a sops MAC, which is no matter while there is none to make
  given: [{like: web, sops: {mac: "ENC[x]"}}, {like: db, sops: {mac: "ENC[x]"}, spec: {template: {metadata: {labels: {env: prod, key: "ENC[x,y]"}}}}}]
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error invalid-input Deployment/web <pod>.labels.env | sops

- name: a dump of a cluster is folded into the workloads that own the rest
  given:
  - web
  - like: web
    kind: ReplicaSet
    metadata: {name: web-1, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}
  - {like: probe, metadata: {name: web-1-a, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-1, controller: true}]}}
  - {like: probe, metadata: {name: orphan, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gone, controller: true}]}}
  - {like: probe, metadata: {name: tied, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web}]}}
  - {like: probe, metadata: {name: loop, ownerReferences: [{apiVersion: v1, kind: Pod, name: loop, controller: true}]}}
  spec: {rules: [{labels: {env: prod}}]}
  changes:
  - Deployment/web <pod>.labels.env = "prod"
  - Pod/orphan metadata.labels.env = "prod"
  - Pod/tied metadata.labels.env = "prod"
  - Pod/loop metadata.labels.env = "prod"

- name: a pattern does not copy the object that kapp has applied
  given: [{like: web, metadata: {annotations: {kapp.k14s.io/original: "{}", note: x}}}]
  spec: {rules: [{propagate: [{annotations: ["*"]}]}]}
  changes: [Deployment/web <pod>.annotations.note = "x"]

- name: a label twice with one value is edited in both places
  given: [{apiVersion: v1, kind: Pod, metadata: {name: twice, labels: {release: a, tier: x, release: a}}}]
  spec: {rules: [{labels: {release: b}}]}
  changes: [Pod/twice metadata.labels.release = "b"]
  results:
  - warning duplicate-key Pod/twice metadata.labels.release | twice, with the same value

- name: a workload with two selectors is not guessed at
  given:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: {selector: {matchLabels: {app: web, app: old}}, template: {metadata: {labels: {app: web}}}}
  spec: {rules: [{labels: {env: prod}}]}
  results:
  - error invalid-input Deployment/web spec.selector.matchLabels.app | different values

- name: a placeholder in the value does not hide a bad key
  given: [web]
  spec: {rules: [{annotations: {.a/b: "${A}"}}]}
  results:
  - error invalid-key PodMetadata/test spec.rules[0].annotations[.a/b] | refuses this key
  - warning placeholder PodMetadata/test spec.rules[0].annotations[.a/b] | ${A}

- name: null is how an override takes a key away
  given:
  - apiVersion: core.oam.dev/v1beta1
    kind: Application
    metadata: {name: shop}
    spec: {components: [{name: web, type: webservice, traits: [{type: labels, properties: {old: null}}]}]}
  spec: {mode: check}
  quiet: [invalid-value]
