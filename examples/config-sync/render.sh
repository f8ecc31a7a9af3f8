#!/bin/sh
# Usage: render.sh DIR
# Renders this folder into DIR/manifests.yaml. If a step fails, DIR is left as it was.
set -eu

out=${1:?usage: render.sh DIR}
here=$(dirname "$0")
rendered=$(mktemp)
trap 'rm -f "$rendered"' EXIT

kustomize build --enable-alpha-plugins --enable-exec "$here" >"$rendered"
# Without --enable-exec, kustomize skips podmeta and succeeds. This catches that too.
podmeta check -c "$here/podmeta.yaml" <"$rendered"

mkdir -p "$out"
cat "$rendered" >"$out/manifests.yaml"
