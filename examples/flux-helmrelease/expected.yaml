apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: store
  namespace: shop
spec:
  interval: 10m
  chartRef:
    kind: OCIRepository
    name: store
  values:
    replicaCount: 2
  postRenderers:
  - kustomize:
      patches:
      - target:
          group: apps
          kind: "Deployment|StatefulSet|DaemonSet"
        patch: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: podmeta
          spec:
            template:
              metadata:
                labels:
                  team: storefront
      - target:
          group: batch
          kind: Job
        patch: |
          apiVersion: batch/v1
          kind: Job
          metadata:
            name: podmeta
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
                  team: storefront
      - target:
          group: batch
          kind: CronJob
        patch: |
          apiVersion: batch/v1
          kind: CronJob
          metadata:
            name: podmeta
          spec:
            jobTemplate:
              spec:
                template:
                  metadata:
                    labels:
                      sidecar.istio.io/inject: "false"
                      team: storefront
