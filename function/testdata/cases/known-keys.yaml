- name: a known key in the wrong map
  given: [web]
  spec: {rules: [{labels: {linkerd.io/inject: enabled}}]}
  changes: ['Deployment/web <pod>.labels[linkerd.io/inject] = "enabled"']
  results:
  - warning misplaced-key Deployment/web <pod>.labels[linkerd.io/inject] | annotation

- name: a known key that belongs on another object
  given: [web]
  spec: {rules: [{annotations: {eks.amazonaws.com/role-arn: x}}]}
  changes: ['Deployment/web <pod>.annotations[eks.amazonaws.com/role-arn] = "x"']
  results:
  - warning misplaced-key Deployment/web <pod>.annotations[eks.amazonaws.com/role-arn] | ServiceAccount

- name: a known key that no longer has effect
  given: [web]
  spec: {rules: [{annotations: {karpenter.sh/do-not-evict: "true"}}]}
  changes: ['Deployment/web <pod>.annotations[karpenter.sh/do-not-evict] = "true"']
  results:
  - warning misplaced-key Deployment/web <pod>.annotations[karpenter.sh/do-not-evict] | karpenter.sh/do-not-disrupt

- name: a pod key left on the workload
  given: [{like: web, metadata: {annotations: {linkerd.io/inject: enabled}}}]
  spec: {rules: [{labels: {env: prod}}]}
  changes: [Deployment/web <pod>.labels.env = "prod"]
  results:
  - warning misplaced-key Deployment/web metadata.annotations[linkerd.io/inject] | pod

- name: propagating it to the pods ends that warning
  given: [{like: web, metadata: {annotations: {linkerd.io/inject: enabled}}}]
  spec: {rules: [{propagate: [{annotations: [linkerd.io/*]}]}]}
  changes: ['Deployment/web <pod>.annotations[linkerd.io/inject] = "enabled"']
  quiet: [misplaced-key]

- name: a value for which the reader would refuse the pod
  given: [agents]
  spec:
    rules:
    - labels: {azure.workload.identity/use: "true"}
      annotations: {azure.workload.identity/service-account-token-expiration: 86401}
  results:
  - error unusable-value AgentPool/agents spec.agentDeployment.annotations[azure...expiration] | 3600 to 86400

- name: a value that the reader would ignore
  given: [web]
  spec: {rules: [{annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: never}}]}
  changes: ['Deployment/web <pod>.annotations[cluster-autoscaler.kubernetes.io/safe-to-evict] = "never"']
  results:
  - warning unusable-value Deployment/web <pod>.annotations[cluster-autoscaler.kubernetes.io/safe-to-evict] | "false"

- name: batch pods that ask for a sidecar, beside service pods that do
  given: [report, web]
  spec: {rules: [{annotations: {linkerd.io/inject: enabled}}]}
  changes:
  - CronJob/report spec.jobTemplate.spec.template.metadata.annotations[linkerd.io/inject] = "enabled"
  - Deployment/web <pod>.annotations[linkerd.io/inject] = "enabled"
  results:
  - warning batch-sidecar CronJob/report ...annotations[linkerd.io/inject] | Linkerd ... "disabled"

- name: batch pods whose own Namespace asks for a sidecar
  given:
  - {like: shop, metadata: {labels: {istio-injection: enabled}}}
  - {like: report, metadata: {namespace: shop}}
  - {like: report, metadata: {namespace: data}}
  spec: {rules: [{labels: {env: prod}}]}
  changes:
  - CronJob/shop/report ...labels.env = "prod"
  - CronJob/data/report ...labels.env = "prod"
  results:
  - warning batch-sidecar CronJob/shop/report ...labels[sidecar.istio.io/inject] | Istio ... "false"

- name: batch pods that opt out or ask for a native sidecar
  given: [{like: shop, metadata: {labels: {istio-injection: enabled}}}, report, {like: report, metadata: {name: native}}]
  spec:
    rules:
    - {selectors: [{name: report}], labels: {sidecar.istio.io/inject: "false"}}
    - {selectors: [{name: native}], annotations: {sidecar.istio.io/nativeSidecar: "true"}}
  changes:
  - CronJob/report ...labels[sidecar.istio.io/inject] = "false"
  - CronJob/native ...annotations[sidecar.istio.io/nativeSidecar] = "true"
  quiet: [batch-sidecar]

- name: a key left on a CronJob's job template
  given: [{like: report, spec: {jobTemplate: {metadata: {labels: {sidecar.istio.io/inject: "false"}}}}}]
  spec: {mode: check}
  results:
  - warning misplaced-key CronJob/report spec.jobTemplate.metadata.labels[sidecar.istio.io/inject] | not on its pods

- name: a config can make errors of a missing opt-out and of a key left on the workload
  given:
  - {like: shop, metadata: {labels: {istio-injection: enabled}}}
  - {like: migrate, metadata: {namespace: shop, labels: {sidecar.istio.io/inject: "false"}}}
  spec: {checks: {batch-sidecar: error, misplaced-key: error, immutable-template: "off"}, rules: [{labels: {env: prod}}]}
  results:
  - error batch-sidecar Job/shop/migrate <pod>.labels[sidecar.istio.io/inject] | Istio
  - error misplaced-key Job/shop/migrate metadata.labels[sidecar.istio.io/inject] | not on its pods

- name: misspelt keys, whether a rule sets them or the template has them
  given: [{like: web, spec: {template: {metadata: {labels: {sidecar.istio.io.inject: "false"}}}}}]
  spec: {rules: [{annotations: {Prometheus.io/Scrape: "true"}}]}
  changes: ['Deployment/web <pod>.annotations[Prometheus.io/Scrape] = "true"']
  results:
  - warning misspelt-key Deployment/web <pod>.labels[sidecar.istio.io.inject] | did you mean "sidecar.istio.io/inject"?
  - warning misspelt-key Deployment/web <pod>.annotations[Prometheus.io/Scrape] | did you mean "prometheus.io/scrape"?

- name: keys that only look like known ones
  given:
  - like: web
    spec: {template: {metadata: {labels: {pod-name: web}, annotations: {prometheus.io/port2: "81", ad.datadoghq.com/web.tags: "{}"}}}}
  spec: {mode: check}
  quiet: [misspelt-key]

- name: the advice for Linkerd names the key that every version reads
  given: [report]
  spec: {rules: [{annotations: {linkerd.io/inject: enabled, config.linkerd.io/proxy-enable-native-sidecar: "true"}}]}
  changes:
  - CronJob/report ...annotations[config.linkerd.io/proxy-enable-native-sidecar] = "true"
  - CronJob/report ...annotations[linkerd.io/inject] = "enabled"
  results:
  - warning batch-sidecar CronJob/report ...annotations[linkerd.io/inject] | config.alpha.linkerd.io/proxy-enable-native-sidecar

- name: an AppArmor profile for a sidecar, which only a Pod has when it is validated
  given: [web, probe]
  spec: {rules: [{annotations: {container.apparmor.security.beta.kubernetes.io/istio-proxy: runtime/default}}]}
  results:
  - error unusable-value Deployment/web <pod>.annotations[container.apparmor...istio-proxy] | that the pod lacks

- name: an AppArmor profile against the securityContext
  given: [{like: web, spec: {template: {spec: {securityContext: {appArmorProfile: {type: RuntimeDefault}}}}}}]
  spec: {rules: [{annotations: {container.apparmor.security.beta.kubernetes.io/web: unconfined}}]}
  results:
  - error unusable-value Deployment/web <pod>.annotations[container.apparmor...web] | has the profile "runtime/default"

- name: an AppArmor profile for pods that only a policy reaches
  given: [bucket]
  spec: {admission: {}, rules: [{annotations: {container.apparmor.security.beta.kubernetes.io/terraform-executor: runtime/default}}]}
  results:
  - error unusable-value Configuration/infra/bucket ... | admission policy

- name: Velero is given a claim's name, and one that is no volume's
  given:
  - like: web
    spec:
      template:
        metadata: {annotations: {backup.velero.io/backup-volumes-excludes: web-cache}}
        spec: {volumes: [{name: cache, persistentVolumeClaim: {claimName: web-cache}}]}
  - {like: db, spec: {template: {metadata: {annotations: {backup.velero.io/backup-volumes: data-db-0}}}}}
  spec: {mode: check}
  results:
  - warning unusable-value Deployment/web <pod>.annotations[backup.velero.io/backup-volumes-excludes] | use "cache"
  - warning unusable-value StatefulSet/db <pod>.annotations[backup.velero.io/backup-volumes] | the pod has "data"

- name: Velero is given a claim template, or a volume that an operator may add
  given: [db, agents]
  spec: {rules: [{annotations: {backup.velero.io/backup-volumes: data}}]}
  changes:
  - StatefulSet/db <pod>.annotations[backup.velero.io/backup-volumes] = "data"
  - AgentPool/agents ...annotations[backup.velero.io/backup-volumes] = "data"
  quiet: [unusable-value]

- name: the scrape port is a Service's and no container's
  given:
  - like: web
    spec:
      template:
        metadata: {annotations: {prometheus.io/scrape: "true", prometheus.io/port: "80"}}
        spec: {containers: [{name: web, ports: [{name: http, containerPort: 8080}]}]}
  - {like: front, spec: {ports: [{port: 80, targetPort: http}]}}
  spec: {mode: check}
  results:
  - warning unusable-value Deployment/web <pod>.annotations[prometheus.io/port] | Service front ... use "8080"

- name: the scrape port is that of Services for other pods
  given:
  - {like: web-in-shop, spec: {template: {metadata: {annotations: {prometheus.io/scrape: "true", prometheus.io/port: "80"}}}}}
  - {like: front, metadata: {namespace: data}, spec: {ports: [{port: 80, targetPort: 8080}]}}
  - {like: front, metadata: {namespace: shop}, spec: {selector: {track: canary}, ports: [{port: 80, targetPort: 8080}]}}
  spec: {mode: check, checks: {dangling-selector: "off"}}
  quiet: [unusable-value]

- name: pods do not ask for the Azure identity of their ServiceAccount
  given:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: storage, annotations: {azure.workload.identity/client-id: abc}}}
  - db
  - web
  spec: {mode: check}
  results:
  - warning misplaced-key StatefulSet/db <pod>.labels[azure.workload.identity/use] | ServiceAccount storage

- name: pods get the Azure label from a rule, or project the token themselves
  given:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: storage, annotations: {azure.workload.identity/client-id: abc}}}
  - db
  - like: web
    spec:
      template:
        spec:
          serviceAccountName: storage
          volumes: [{name: token, projected: {sources: [{serviceAccountToken: {audience: "api://AzureADTokenExchange"}}]}}]
  spec: {rules: [{selectors: [{name: db}], labels: {azure.workload.identity/use: "true"}}, {selectors: [{name: web}], labels: {env: prod}}]}
  changes:
  - StatefulSet/db <pod>.labels[azure.workload.identity/use] = "true"
  - Deployment/web <pod>.labels.env = "prod"
  quiet: [misplaced-key]

- name: the Namespace's Istio revision overrules the pod's, which holds in another Namespace
  given:
  - {like: shop, metadata: {labels: {istio.io/rev: stable}}}
  - {like: shop, metadata: {name: data}}
  - web-in-shop
  - {like: db, metadata: {namespace: data}}
  spec: {rules: [{labels: {istio.io/rev: canary}}]}
  changes:
  - Deployment/shop/web <pod>.labels[istio.io/rev] = "canary"
  - StatefulSet/data/db <pod>.labels[istio.io/rev] = "canary"
  results:
  - warning misplaced-key Deployment/shop/web <pod>.labels[istio.io/rev] | chooses the revision "stable"

- name: the Instrumentation is in the namespace of only some of the pods
  given:
  - {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation, metadata: {name: java, namespace: data}}
  - web-in-shop
  - {like: db, metadata: {namespace: data}}
  - probe
  spec: {rules: [{annotations: {instrumentation.opentelemetry.io/inject-java: "true"}}]}
  changes:
  - Deployment/shop/web ...inject-java] = "true"
  - StatefulSet/data/db ...inject-java] = "true"
  - Pod/probe ...inject-java] = "true"
  results:
  - warning unusable-value Deployment/shop/web <pod>.annotations[instrumentation...inject-java] | use "data/java"

- name: a Namespace asks for a sidecar collector that is elsewhere
  given:
  - {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: agent, namespace: ops}, spec: {mode: sidecar}}
  - {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: gateway, namespace: shop}, spec: {mode: deployment}}
  - {like: shop, metadata: {annotations: {sidecar.opentelemetry.io/inject: "true"}}}
  - web-in-shop
  spec: {mode: check, rules: [{selectors: [{kind: Deployment}], require: {labels: [app]}}]}
  results:
  - warning unusable-value Deployment/shop/web <pod>.annotations[sidecar.opentelemetry.io/inject] | the Namespace's ... use "ops/agent"

- name: an Instrumentation that is named with its namespace, has none yet, or is not in the input
  given:
  - {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation, metadata: {name: java, namespace: data}}
  - {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation, metadata: {name: go, namespace: data}}
  - {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation, metadata: {name: go}}
  - like: web-in-shop
    spec:
      template:
        metadata:
          annotations:
            instrumentation.opentelemetry.io/inject-java: data/java
            instrumentation.opentelemetry.io/inject-go: go
            instrumentation.opentelemetry.io/inject-python: python
  spec: {mode: check}
  quiet: [unusable-value]

- name: a reader that expands a key's value does not expand its name
  given: [{like: web, spec: {template: {metadata: {annotations: {"ad.datadoghq.com/${APP}.logs": "[]"}}}}}]
  spec: {mode: check}
  results:
  - warning placeholder Deployment/web <pod>.annotations... | ${APP} is a placeholder

- name: a placeholder in a value hides neither a wrong container nor what the Namespace asks for
  given:
  - {like: web, spec: {template: {metadata: {annotations: {ad.datadoghq.com/api.logs: '[{"source": "${SOURCE}"}]'}}}}}
  - {like: migrate, metadata: {namespace: shop}}
  - {like: shop, metadata: {labels: {istio-injection: enabled}, annotations: {proxy.istio.io/config: "a: $(HOST_IP)"}}}
  spec: {mode: check}
  results:
  - warning unusable-value Deployment/web <pod>.annotations[ad.datadoghq.com/api.logs] | is for a container "api" that the pod lacks
  - warning batch-sidecar Job/shop/migrate <pod>.labels[sidecar.istio.io/inject] | an Istio sidecar

- name: what sops has encrypted is not judged, on a pod or on its Namespace
  given:
  - like: web
    spec: {template: {metadata: {annotations: {vault.hashicorp.com/agent-inject: "ENC[AES256_GCM,data:a]"}}}}
    sops: {mac: "ENC[AES256_GCM,data:b]"}
  - {like: db, metadata: {namespace: shop}, spec: {template: {metadata: {labels: {sidecar.istio.io/inject: "true"}}}}}
  - {like: shop, metadata: {labels: {istio-injection: "ENC[AES256_GCM,data:c]"}}, sops: {mac: "ENC[AES256_GCM,data:d]"}}
  spec: {mode: check}
  quiet: [unusable-value, misplaced-key]

- name: a placeholder is the only finding on a known key's value
  given: [{like: web, spec: {template: {metadata: {annotations: {sidecar.istio.io/proxyCPU: "${CPU}", proxy.istio.io/config: "a: $(HOST_IP)"}}}}}]
  spec: {mode: check}
  results:
  - warning placeholder Deployment/web <pod>.annotations[sidecar.istio.io/proxyCPU] | ${CPU}

- name: a chart may have no Jobs, or opt them out of its Namespace's sidecar
  given:
  - {like: shop, metadata: {labels: {istio-injection: enabled}}}
  - {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web, namespace: shop}, spec: {chart: {spec: {chart: web}}}}
  spec: {mode: check}
  quiet: [batch-sidecar]

- name: keys that are reserved only with some values, or on Jobs
  given: [web, migrate]
  spec:
    checks: {immutable-template: "off"}
    rules: [{labels: {job-name: migrate}}, {selectors: [{name: web}], annotations: {vault.hashicorp.com/agent-inject-status: update}}]
  changes:
  - Deployment/web <pod>.labels.job-name = "migrate"
  - Deployment/web <pod>.annotations[vault.hashicorp.com/agent-inject-status] = "update"
  - Job/migrate <pod>.labels.job-name = "migrate"
  quiet: [reserved-key]

- name: the same keys where they are reserved, and a label that is copied from the node
  given: [report]
  spec: {rules: [{labels: {job-name: report, topology.kubernetes.io/zone: a}, annotations: {vault.hashicorp.com/agent-inject-status: injected}}]}
  results:
  - error reserved-key CronJob/report ...labels.job-name | the Job controller
  - error reserved-key CronJob/report ...labels[topology.kubernetes.io/zone] | the API server
  - error reserved-key CronJob/report ...annotations[vault.hashicorp.com/agent-inject-status] | Vault

- name: each template of a resource is compared with its own pod spec
  given:
  - apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: ray}
    spec:
      workerGroupSpecs:
      - groupName: a
        template:
          metadata: {labels: {tier: front}, annotations: {prometheus.io/scrape: "true", prometheus.io/port: "80"}}
          spec: {containers: [{name: worker, ports: [{name: http, containerPort: 8080}]}]}
      - groupName: b
        template:
          metadata: {labels: {tier: front}, annotations: {prometheus.io/scrape: "true", prometheus.io/port: "80"}}
          spec: {containers: [{name: worker, ports: [{name: http, containerPort: 9090}]}]}
  - {like: front, spec: {ports: [{port: 80, targetPort: http}]}}
  spec: {mode: check}
  results:
  - warning unusable-value RayCluster/ray spec.workerGroupSpecs[0]... | use "8080"
  - warning unusable-value RayCluster/ray spec.workerGroupSpecs[1]... | use "9090"

- name: a Service that is not for the cluster says nothing about a scrape port
  given:
  - {like: web, spec: {template: {metadata: {annotations: {prometheus.io/scrape: "true", prometheus.io/port: "80"}}}}}
  - {like: front, metadata: {annotations: {config.kubernetes.io/local-config: "true"}}, spec: {ports: [{port: 80, targetPort: 8080}]}}
  spec: {mode: check}
  quiet: [unusable-value]
