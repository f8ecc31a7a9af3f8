# A post-renderer for Helm 4 that runs the podmeta on PATH: `helm plugin install ./helm`.
# `podmeta install helm` needs no checkout, and installs one with its own copy of podmeta.
# Helm 3 needs no plugin, and cannot read this one.
apiVersion: v1
type: postrenderer/v1
name: podmeta
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
  - command: podmeta
    args: [inject] # --post-renderer-args are appended
