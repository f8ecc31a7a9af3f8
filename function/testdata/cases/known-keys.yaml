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
