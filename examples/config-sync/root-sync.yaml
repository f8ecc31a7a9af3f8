apiVersion: configsync.gke.io/v1beta1
kind: RootSync
metadata:
  name: root-sync
  namespace: config-management-system
spec:
  sourceFormat: unstructured
  git:
    repo: https://git.example.com/platform/manifests
    branch: rendered
    dir: cluster
    auth: none
