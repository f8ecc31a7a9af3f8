# Every field of podmeta.dev/v1alpha1. Users have configs like this, so each later release must decode it whole.
# A new field is added here; nothing is ever changed or taken out.
apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: platform
  namespace: tools
  labels: {team: platform}
  annotations: {config.kubernetes.io/local-config: "true"}
spec:
  mode: check
  defaultNamespace: shop
  verbose: true
  rules:
  - name: batch
    selectors:
    - group: batch
      version: v1
      kind: Job|CronJob
      name: report-.*
      namespace: shop
      labelSelector: team in (retail,data)
      annotationSelector: audit
      podLabelSelector: tier!=front
      podAnnotationSelector: "!example.com/skip"
      serviceAccount: default
      component: main
      lifecycle: batch
    exclude:
    - lifecycle: service
    remove: {labels: [helm.sh/chart], annotations: [checksum/*]}
    propagate:
    - from: {kind: Application, name: shop}
      labels: [team]
      annotations: [example.com/*]
    labels: {sidecar.istio.io/inject: false}
    annotations: {example.com/owner: data, example.com/port: 8080}
    onConflict: overwrite
    require: {labels: [team], annotations: [example.com/owner]}
    checks: {selector-lost: warning}
  - {labels: {env: prod}, onConflict: keep}
  - {labels: {region: eu}, onConflict: fail}
  workloads:
  - group: example.com
    kind: Pipeline
    source: the Pipeline CRD
    pods:
    - component: runner
      versions: [v1]
      at: spec.runners[type=job].pools.*.template
      when: spec.runners[]
      unless: spec.mode=remote
      labels: metadata.labels
      annotations: metadata.annotations
      podSpec: spec
      selector: spec.selector
      defaultedSelector: true
      podSelector: example.com/pipeline={name}
      reserved: [example.com/run]
      added: {example.com/pipeline: "{name}", example.com/run: ""}
      lifecycle: batch
      immutable: true
      nonEmpty: true
      shared: {labels: the runners' Service, annotations: the runners' ConfigMap}
      note: Remote runners are set up by hand.
    - {component: cache, when: spec.cache, partOf: runner}
  admission: {version: v1beta1}
  checks:
    invalid-config: error
    invalid-input: error
    invalid-key: error
    invalid-value: error
    empty-value: warning
    unquoted-value: error
    reserved-key: error
    conflict: error
    unstable-rules: error
    own-selector: error
    defaulted-selector: error
    selector-lost: error
    selector-gained: error
    immutable-template: info
    misplaced-key: warning
    unusable-value: error
    batch-sidecar: "off"
    no-match: warning
    no-source: error
    unreachable: warning
    shared-field: info
    unknown-workload: warning
    pruned-field: error
    missing-key: error
    pending-change: error
