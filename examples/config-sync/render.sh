#!/bin/sh
# Usage: render.sh DIR
# Renders this folder into DIR/manifests.yaml. If a step fails, DIR is left as it was.
set -eu

out=${1:?usage: render.sh DIR}
here=$(dirname "$0")
rendered=$(mktemp)
trap 'rm -f "$rendered"' EXIT

# Without --enable-exec, kustomize would skip podmeta and succeed.
kustomize build --enable-alpha-plugins --enable-exec "$here" >"$rendered"
# This finds what an overlay broke after podmeta ran. It takes no config, whose rules may name resources that were renamed.
podmeta check <"$rendered"

mkdir -p "$out"
cat "$rendered" >"$out/manifests.yaml"
