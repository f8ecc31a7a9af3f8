//go:build e2e

package e2e

import (
	"path/filepath"
	"slices"
	"testing"
)

var helmVersions = []helm{
	{binary: "helm3", version: "v3.", args: []string{"--post-renderer-args", "inject"}},
	{binary: "helm", version: "v4.", plugin: true},
}

// helm is a major version of Helm, and how it reaches podmeta.
type helm struct {
	binary, version string
	plugin          bool
	args            []string
}

// setUp gives Helm a home of its own, and returns the command of the example's README.
func (h helm) setUp(t *testing.T) []string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HELM_DATA_HOME", home)
	t.Setenv("HELM_PLUGINS", filepath.Join(home, "plugins"))
	wantWords(t, run(t, "", h.binary, "version", "--short"), h.version)
	if h.plugin {
		run(t, checkout, h.binary, "plugin", "install", "./helm")
	}
	return slices.Concat(
		[]string{h.binary, "template", "shop", "chart", "--post-renderer", "podmeta"},
		h.args,
		[]string{"--post-renderer-args", "--config=podmeta.yaml", "--post-renderer-args", "--results=results.yaml"},
	)
}

func TestHelmPostRendersTheChart(t *testing.T) {
	for _, h := range helmVersions {
		t.Run(h.binary, func(t *testing.T) {
			dir, command := example(t, "helm"), h.setUp(t)
			want := expected(t, dir)
			if !h.plugin {
				// Helm 3 passes no hooks to a post-renderer.
				const hook = "Job/shop-migrate"
				want[hook] = parse(t, run(t, dir, h.binary, "template", "shop", "chart"))[hook]
			}
			got := run(t, dir, command...)
			wantResources(t, got, want)
			wantWords(t, got, "# Source: shop/templates/web.yaml")
			wantWords(t, read(t, dir, "results.yaml"), "check: summary")
		})
	}
}

func TestHelmFailsAndLeavesTheReasonInTheResults(t *testing.T) {
	for _, h := range helmVersions {
		t.Run(h.binary, func(t *testing.T) {
			dir, command := example(t, "helm"), h.setUp(t)
			edit(t, dir, "podmeta.yaml", "team: storefront", "app: other")
			try(t, dir, "", command...).want(t, 1)
			wantWords(t, read(t, dir, "results.yaml"), "check: own-selector", "name: shop-web")
		})
	}
}

func TestCheckGatesHelmTemplate(t *testing.T) {
	for _, h := range helmVersions {
		t.Run(h.binary, func(t *testing.T) {
			dir := example(t, "helm")
			check := func() outcome {
				return try(t, dir, run(t, dir, h.binary, "template", "shop", "chart"), "podmeta", "check")
			}
			check().want(t, 0)

			edit(t, dir, "chart/templates/web.yaml", "      labels:\n", "      labels:\n        release: 1.10\n")
			check().want(t, 1, "error [unquoted-value]", "shop-web")
		})
	}
}
