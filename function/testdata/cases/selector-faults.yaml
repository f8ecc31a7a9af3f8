- name: a Service needs a longer form of its pods' label
  given: [web, {like: front, spec: {selector: {app: web, tier: frontend}}}]
  spec: {mode: check}
  results:
  - warning dangling-selector Service/front spec.selector | it needs "tier=frontend", while Deployment web has "tier=front" on its pods

- name: only check mode looks for selectors that are already wrong
  given: [web, {like: front, spec: {selector: {app: web, tier: frontend}}}]
  spec: {rules: [{labels: {tier: front}}]}
  quiet: [dangling-selector]

- name: a slip in a value or a key, in any kind of selector
  given:
  - web
  - {like: policy, spec: {ingress: [{from: [{podSelector: {matchLabels: {app: web}}}, {podSelector: {matchLabels: {tier: frnot}}}]}]}}
  - {like: monitor, spec: {selector: {matchLabels: {tier: Front}}}}
  - {like: probe, spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {App: web}}}]}}}}
  spec: {mode: check}
  results:
  - warning dangling-selector NetworkPolicy/guard spec.ingress[0].from[1].podSelector | its ingress peer matches no pod ... "tier=frnot"
  - warning dangling-selector PodMonitor/ops/scrape spec.selector | "tier=Front"
  - warning dangling-selector Pod/probe spec.affinity...labelSelector | "App=web", while Deployment web has "app=web"

- name: a Service is taken to be for the workload of its name
  given:
  - web
  - db
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: shop}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app.kubernetes.io/name: db}}}
  spec: {mode: check}
  results:
  - warning dangling-selector Service/web spec.selector | "app=shop", while Deployment web has "app=web"
  - warning dangling-selector Service/db spec.selector | "app.kubernetes.io/name=db", while StatefulSet db has "app=db"

- name: the label is on the workload and not on its pods
  given: [{like: web, metadata: {labels: {team: a}}}, {like: front, spec: {selector: {team: a}}}]
  spec: {mode: check}
  results:
  - warning dangling-selector Service/front spec.selector | that label is on Deployment web itself, and not on its pods

- name: selectors for pods from elsewhere, for another version, or for a label that is set later
  given:
  - {like: web-in-shop, spec: {template: {metadata: {labels: {version: v1}}}}}
  - db
  - {like: front, metadata: {name: dns}, spec: {selector: {tier: dns}}}
  - {like: front, metadata: {name: sibling}, spec: {selector: {app: web-worker}}}
  - {like: front, metadata: {name: next}, spec: {selector: {app: web, version: v2}}}
  - {like: front, metadata: {name: filled-in}, spec: {selector: {app: web, tier: "${front}"}}}
  - {like: front, metadata: {name: other-namespace, namespace: ops}, spec: {selector: {app: web, tier: frontend}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db, role: leader}}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db}, spec: {selector: {matchLabels: {app: db, apps.kubernetes.io/pod-index: "1"}}}}
  - {like: policy, metadata: {name: web}, spec: {ingress: [{from: [{podSelector: {matchLabels: {app: gateway}}}]}]}}
  spec: {mode: check}
  quiet: [dangling-selector]

- name: a near miss is none if other pods match
  given: [web, {like: front, spec: {selector: {app: web, tier: frontend}}}, {like: probe, metadata: {labels: {app: web, tier: frontend}}}]
  spec: {mode: check}
  quiet: [dangling-selector]

- name: or if a chart's pods may
  given: [web, {like: front, spec: {selector: {app: web, tier: frontend}}}, {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: chart}, spec: {}}]
  spec: {mode: check}
  quiet: [dangling-selector]

- name: or an operator's
  given: [web, {like: front, spec: {selector: {app: web, tier: frontend}}}, agents]
  spec: {mode: check}
  quiet: [dangling-selector]

- name: but those do not excuse a slip in the Service that has the workload's name
  given: [web, agents, {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {tier: frnot}}}]
  spec: {mode: check}
  results:
  - warning dangling-selector Service/web spec.selector | "tier=frnot"

- name: a Service and a budget match a Job's pods beside their own
  given:
  - web
  - {like: front, spec: {ports: [{port: 80}]}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: budget}, spec: {selector: {matchLabels: {tier: front}}}}
  - {like: migrate, spec: {template: {metadata: {labels: {tier: front}}}}}
  spec: {mode: check}
  results:
  - warning batch-in-service Service/front spec.selector | both the pods of Job migrate, which ... and the pods of Deployment web
  - warning batch-in-service PodDisruptionBudget/budget spec.selector | give the pods of Job migrate another value

- name: a Service for a Job alone, and a policy for both, are meant
  given:
  - web
  - {like: migrate, spec: {template: {metadata: {labels: {tier: front, role: migration}}}}}
  - {like: front, spec: {selector: {role: migration}}}
  - {like: policy, spec: {podSelector: {matchLabels: {tier: front}}}}
  spec: {mode: check}
  quiet: [batch-in-service]

- name: pods without the ports that a Service names get no traffic, unless it is headless
  given:
  - web
  - {like: migrate, spec: {template: {metadata: {labels: {tier: front}}, spec: {containers: [{name: migrate, ports: [{name: metrics}]}]}}}}
  - {like: front, spec: {ports: [{port: 80, targetPort: http}]}}
  - {like: front, metadata: {name: headless}, spec: {clusterIP: None, ports: [{port: 80, targetPort: http}]}}
  - {like: front, metadata: {name: metrics}, spec: {ports: [{port: 80, targetPort: http}, {port: 81, targetPort: metrics}]}}
  spec: {mode: check}
  results:
  - warning batch-in-service Service/headless spec.selector | Job migrate
  - warning batch-in-service Service/metrics spec.selector | Job migrate

- name: the rules for the pods grade a selector's fault, and pods that none selects raise none
  given: [web, front, {like: front, metadata: {name: edge}, spec: {selector: {app: web, tier: frontend}}}, {like: migrate, spec: {template: {metadata: {labels: {tier: front}}}}}]
  spec: {mode: check, rules: [{selectors: [{name: web}], checks: {dangling-selector: error}}]}
  results:
  - error dangling-selector Service/edge spec.selector | frontend
  quiet: [batch-in-service]

- name: selectors on the chart's version
  given:
  - {like: web, spec: {selector: {matchLabels: {chart: web-1.2.3}}, template: {metadata: {labels: {chart: web-1.2.3, helm.sh/chart: web-1.2.3}}}}}
  - {like: front, spec: {selector: {helm.sh/chart: web-1.2.3}}}
  spec: {mode: check}
  results:
  - warning volatile-selector Deployment/web <pod>.labels.chart | its own selector uses label "chart"
  - warning volatile-selector Service/front spec.selector | "helm.sh/chart"

- name: selectors that hold for any version, or that select Services which change along with them
  given:
  - web
  - {like: front, spec: {selector: {chart: web}}}
  - {like: policy, spec: {podSelector: {matchExpressions: [{key: helm.sh/chart, operator: Exists}]}}}
  - {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: web}, spec: {selector: {matchLabels: {helm.sh/chart: web-1.2.3}}}}
  spec: {mode: check}
  quiet: [volatile-selector]

- name: a placeholder or ciphertext on either side may yet make a selector match
  given:
  - {like: web, spec: {template: {metadata: {labels: {app: "${APP}"}}}}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
  - {like: db, spec: {selector: {matchLabels: {app: "${APP}"}}}}
  - like: db
    metadata: {name: cache}
    spec: {selector: {matchLabels: {example.com/role: cache}}, template: {metadata: {labels: {"${DOMAIN}/role": cache}}}}
  - {like: db, metadata: {name: vault}, spec: {template: {metadata: {labels: {app: "ENC[data:a]"}}}}, sops: {mac: "ENC[data:b]"}}
  - {apiVersion: v1, kind: Service, metadata: {name: vault}, spec: {selector: {app: vault}}}
  spec: {mode: check}
  results:
  - warning placeholder Deployment/web <pod>.labels.app | ${APP}
  - warning placeholder StatefulSet/cache <pod>.labels... | ${DOMAIN}
  quiet: [own-selector, dangling-selector]

- name: ciphertext in a selector may yet match too, but no value makes up for a missing key
  given:
  - {like: web, spec: {selector: {matchLabels: {env: "${ENV}"}}}}
  - {like: db, spec: {selector: {matchLabels: {app: "ENC[data:a]"}}}, sops: {mac: "ENC[data:b]"}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: "ENC[data:a]"}}, sops: {mac: "ENC[data:b]"}}
  spec: {mode: check}
  results: ['error own-selector Deployment/web <pod>.labels.env | "env=${ENV}"']
  quiet: [dangling-selector]

- name: pods with a placeholder may be the ones that a near miss is meant for
  given:
  - web
  - {like: front, spec: {selector: {app: web, tier: frontend}}}
  - {like: probe, metadata: {labels: {app: web, tier: "${TIER}"}}}
  spec: {mode: check}
  results:
  - warning placeholder Pod/probe metadata.labels.tier | ${TIER}
  quiet: [dangling-selector]

- name: but a placeholder in another label excuses nothing
  given:
  - {like: web, spec: {selector: {matchLabels: {app: shop}}, template: {metadata: {labels: {zone: "${ZONE}"}}}}}
  - {like: front, spec: {selector: {app: web, tier: frontend}}}
  spec: {mode: check}
  results:
  - warning placeholder Deployment/web <pod>.labels.zone | ${ZONE}
  - error own-selector Deployment/web <pod>.labels.app | "app=shop"
  - warning dangling-selector Service/front spec.selector | "tier=frontend"

- name: a Job that gets no traffic, or that no rule selects, hides no other
  given:
  - web
  - {like: front, spec: {ports: [{port: 80, targetPort: http}]}}
  - {like: migrate, metadata: {name: a-test}, spec: {template: {metadata: {labels: {tier: front}}}}}
  - {like: migrate, metadata: {name: b-left-out}, spec: {template: {metadata: {labels: {tier: front}}, spec: {containers: [{name: b, ports: [{name: http}]}]}}}}
  - {like: migrate, spec: {template: {metadata: {labels: {tier: front}}, spec: {containers: [{name: migrate, ports: [{name: http}]}]}}}}
  spec: {mode: check, rules: [{exclude: [{name: b-left-out}]}]}
  results:
  - warning batch-in-service Service/front spec.selector | both the pods of Job migrate

- name: a budget that needs no label matches all the other pods of its namespace
  given:
  - web-in-shop
  - {like: migrate, metadata: {namespace: shop}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all, namespace: shop}, spec: {selector: {}}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: most}, spec: {selector: {matchExpressions: [{key: canary, operator: DoesNotExist}]}}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: elsewhere, namespace: ops}, spec: {selector: {}}}
  spec: {mode: check}
  results:
  - warning batch-in-service PodDisruptionBudget/shop/all spec.selector | select by a label that is not on the pods of Job shop/migrate
  - warning batch-in-service PodDisruptionBudget/most spec.selector | Job shop/migrate

- name: but a missing selector matches none, nor does an empty one of a Service or of a policy/v1beta1 budget
  given:
  - web
  - migrate
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: missing}, spec: {minAvailable: 1}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: none}, spec: {selector: null}}
  - {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: old}, spec: {selector: {}}}
  - {apiVersion: v1, kind: Service, metadata: {name: external}, spec: {selector: {}}}
  spec: {mode: check}
  quiet: [batch-in-service]

- name: a chart is not taken to have Jobs for a budget to match
  given:
  - web
  - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: chart}, spec: {}}
  - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all}, spec: {selector: {}}}
  spec: {mode: check}
  quiet: [batch-in-service]

- name: the rules for the pods grade a selector on the chart's version too
  given:
  - {like: web, spec: {template: {metadata: {labels: {helm.sh/chart: web-1.0.0}}}}}
  - {like: db, spec: {template: {metadata: {labels: {helm.sh/chart: db-1.0.0}}}}}
  - {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {helm.sh/chart: web-1.0.0}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {helm.sh/chart: db-1.0.0}}}
  - {apiVersion: v1, kind: Service, metadata: {name: other}, spec: {selector: {helm.sh/chart: other-2.0.0}}}
  spec: {mode: check, rules: [{selectors: [{name: web}], checks: {volatile-selector: error}}]}
  results:
  - error volatile-selector Service/web spec.selector | "helm.sh/chart"

- name: if its pods are not in the input, the rules without selectors do
  given:
  - web
  - {like: db, spec: {template: {metadata: {labels: {helm.sh/chart: db-1.0.0}}}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {helm.sh/chart: db-1.0.0}}}
  - {apiVersion: v1, kind: Service, metadata: {name: other}, spec: {selector: {helm.sh/chart: other-2.0.0}}}
  spec: {mode: check, rules: [{exclude: [{name: db}], checks: {volatile-selector: error}}]}
  results:
  - error volatile-selector Service/other spec.selector | "helm.sh/chart"
