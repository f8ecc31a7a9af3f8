- name: a release gets one post-renderer, with a patch for each sort of workload that has keys
  given: [release]
  spec: {rules: [{selectors: [{component: service}], labels: {version: 1.10}, remove: {annotations: [old]}}]}
  changes:
  - HelmRelease/shop/store spec.postRenderers[0].kustomize.patches[0].target.group = "apps"
  - HelmRelease/shop/store spec.postRenderers[0].kustomize.patches[0].target.kind = "Deployment|StatefulSet|DaemonSet"
  - 'HelmRelease/shop/store spec.postRenderers[0].kustomize.patches[0].patch = ...name: podmeta...version: \"1.10\"...old: null...'
  quiet: [unreachable]

- name: the entry is read back, so a later config changes it, keeps what it has, and meets require
  given: [release]
  earlier: {rules: [{selectors: [{lifecycle: service}], labels: {a: x, b: x, c: x}, remove: {labels: [d]}}]}
  spec:
    rules:
    - {selectors: [{lifecycle: service}], labels: {a: z}, remove: {labels: [b]}}
    - {selectors: [{lifecycle: service}], labels: {c: z, d: z}, onConflict: keep, require: {labels: [c=x]}}
  changes:
  - 'HelmRelease/shop/store spec.postRenderers[0].kustomize.patches[0].patch = ...a: z...b: null...c: x...d: z...'

- name: check mode knows a current entry from one that is due
  given: [release, {like: release, metadata: {name: new}}]
  earlier: {rules: [{selectors: [{name: store}], labels: {a: x}, remove: {labels: [b]}}]}
  spec: {mode: check, rules: [{labels: {a: x}, remove: {labels: [b]}}]}
  results:
  - error pending-change HelmRelease/shop/new spec | its service pods
  - error pending-change HelmRelease/shop/new spec | its batch pods

- name: what a patch cannot do
  given: [release]
  spec:
    rules:
    - {labels: {a: x}, onConflict: keep}
    - remove: {annotations: [checksum/*]}
    - labels: {version: {image: tag, default: unknown}}
    - {selectors: [{podLabelSelector: tier=front}], labels: {b: x}}
    - {exclude: [{serviceAccount: admin}], labels: {c: x}}
    - {selectors: [{kind: HelmRelease}], labels: {d: x}, onConflict: fail}
  results:
  - "warning unreachable HelmRelease/shop/store spec | onConflict: keep ... scope: cluster"
  - warning unreachable HelmRelease/shop/store spec | by the pattern "checksum/*"
  - warning unreachable HelmRelease/shop/store spec | the image tag
  - warning unreachable HelmRelease/shop/store spec | select pods by their labels ... rules[3]
  - warning unreachable HelmRelease/shop/store spec | select pods by their labels ... rules[4]
  - "error unreachable HelmRelease/shop/store spec | onConflict: fail"

- name: the labels that charts select by can be neither set nor removed
  given: [release]
  spec: {rules: [{selectors: [{lifecycle: service}], labels: {app: x}, remove: {labels: [app.kubernetes.io/name]}}]}
  results:
  - error reserved-key HelmRelease/shop/store spec | "app" ... charts select their pods
  - error reserved-key HelmRelease/shop/store spec | "app.kubernetes.io/name" ... charts select their pods

- name: a chart's own keys cannot be seen, so they meet no require
  given: [release]
  spec: {rules: [{require: {labels: [team]}}]}
  results:
  - error missing-key HelmRelease/shop/store spec | does not see the chart's pods

- name: values come from the release, and from the Namespace that it installs into
  given: [{like: release, metadata: {namespace: flux-system}, spec: {targetNamespace: shop}}, shop]
  spec: {rules: [{selectors: [{lifecycle: service}], propagate: [{from: {kind: Namespace}, labels: [team]}], labels: {service: {field: metadata.name}}}]}
  changes:
  - HelmRelease/flux-system/store spec.postRenderers[0].kustomize.patches[0].target.group = "apps"
  - HelmRelease/flux-system/store spec.postRenderers[0].kustomize.patches[0].target.kind = ...
  - 'HelmRelease/flux-system/store spec.postRenderers[0].kustomize.patches[0].patch = ...service: store...team: retail...'

- name: an entry that somebody has added to is not overwritten
  given:
  - like: release
    spec:
      postRenderers:
      - kustomize:
          patches:
          - target: {group: apps, kind: Deployment|StatefulSet|DaemonSet}
            patch: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: podmeta}, spec: {replicas: 2}}"
  spec: {rules: [{labels: {a: x}}]}
  results:
  - error invalid-input HelmRelease/shop/store spec.postRenderers[0] | an edit would lose

- name: nor is one in which a patch has a narrower target, or options
  given:
  - like: release
    metadata: {name: plain}
    spec:
      postRenderers:
      - kustomize:
          patches:
          - target: {group: batch, kind: Job}
            patch: "{apiVersion: batch/v1, kind: Job, metadata: {name: podmeta}, spec: {template: {metadata: {labels: {a: x}}}}}"
          - target: {group: batch, kind: CronJob}
            patch: "{apiVersion: batch/v1, kind: CronJob, metadata: {name: podmeta}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {a: x}}}}}}}"
  - like: release
    metadata: {name: narrow}
    spec:
      postRenderers:
      - kustomize:
          patches:
          - target: {group: batch, kind: Job, name: migrate}
            patch: "{apiVersion: batch/v1, kind: Job, metadata: {name: podmeta}, spec: {template: {metadata: {labels: {a: x}}}}}"
          - target: {group: batch, kind: CronJob}
            patch: "{apiVersion: batch/v1, kind: CronJob, metadata: {name: podmeta}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {a: x}}}}}}}"
  - like: release
    metadata: {name: options}
    spec:
      postRenderers:
      - kustomize:
          patches:
          - target: {group: batch, kind: Job}
            options: {allowNameChange: true}
            patch: "{apiVersion: batch/v1, kind: Job, metadata: {name: podmeta}, spec: {template: {metadata: {labels: {a: x}}}}}"
          - target: {group: batch, kind: CronJob}
            patch: "{apiVersion: batch/v1, kind: CronJob, metadata: {name: podmeta}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {a: x}}}}}}}"
  spec: {rules: [{labels: {a: x}}]}
  results:
  - error invalid-input HelmRelease/shop/narrow spec.postRenderers[0] | an edit would lose
  - error invalid-input HelmRelease/shop/options spec.postRenderers[0] | an edit would lose

- name: a config may declare the kind in its own way
  given: [{like: release, spec: {values: {}}}]
  spec:
    workloads: [{group: helm.toolkit.fluxcd.io, kind: HelmRelease, pods: [{at: spec.values, labels: podLabels}]}]
    rules: [{labels: {a: x}}]
  changes: [HelmRelease/shop/store spec.values.podLabels.a = "x"]
