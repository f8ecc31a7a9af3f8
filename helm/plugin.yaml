# The post-renderer for Helm 4: `helm plugin install ./helm`. It runs the podmeta on PATH.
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
