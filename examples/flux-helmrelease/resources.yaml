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
