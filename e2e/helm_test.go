//go:build e2e

package e2e

import (
	"os"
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

// emptyHelmHome leaves Helm without any plugin, and returns the folder for them.
func emptyHelmHome(t *testing.T) string {
	t.Helper()
	home := filepath.Join(t.TempDir(), "with space")
	t.Setenv("HELM_DATA_HOME", home)
	t.Setenv("HELM_PLUGINS", filepath.Join(home, "plugins"))
	return filepath.Join(home, "plugins")
}

// setUp gives Helm a home of its own, and returns the command of the example's README.
func (h helm) setUp(t *testing.T) []string {
	t.Helper()
	emptyHelmHome(t)
	wantWords(t, run(t, "", h.binary, "version", "--short"), h.version)
	if h.plugin {
		run(t, "", "podmeta", "install", "helm")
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
			wantWords(t, read(t, dir, "results.yaml"), "check: own-selector", "name: shop-web", "source: shop/templates/web.yaml")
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
			check().want(t, 1, "error [unquoted-value]", "shop-web", "from shop/templates/web.yaml")
		})
	}
}

var helm4Template = []string{"helm", "template", "shop", "chart", "--post-renderer", "podmeta", "--post-renderer-args", "--config=podmeta.yaml"}

func TestInstallHelmNeedsNoPodmetaOnPath(t *testing.T) {
	plugins, dir, podmeta, tools := emptyHelmHome(t), example(t, "helm"), onPath(t, "podmeta"), t.TempDir()
	must(t, os.Symlink(onPath(t, "helm"), filepath.Join(tools, "helm")))
	t.Setenv("PATH", tools)
	for range 2 {
		try(t, "", "", podmeta, "install", "helm").want(t, 0, "wrote "+filepath.Join(plugins, "podmeta", "plugin.yaml"))
		wantResources(t, run(t, dir, helm4Template...), expected(t, dir))
	}
	run(t, "", "helm", "plugin", "uninstall", "podmeta")
	try(t, dir, "", helm4Template...).want(t, 1)
}

func TestInstallHelmLeavesTheCheckoutsPluginAlone(t *testing.T) {
	emptyHelmHome(t)
	dir := example(t, "helm")
	run(t, checkout, "helm", "plugin", "install", "./helm")
	try(t, "", "", "podmeta", "install", "helm").want(t, 1, "helm plugin uninstall podmeta")
	wantResources(t, run(t, dir, helm4Template...), expected(t, dir))
}

func TestInstallHelmNeedsHelm4(t *testing.T) {
	plugins, podmeta, helm3, tools := emptyHelmHome(t), onPath(t, "podmeta"), onPath(t, "helm3"), t.TempDir()
	t.Setenv("PATH", tools)
	try(t, "", "", podmeta, "install", "helm").want(t, 1, "cannot run `helm version")
	must(t, os.Symlink(helm3, filepath.Join(tools, "helm")))
	try(t, "", "", podmeta, "install", "helm").want(t, 1, "needs no plugin")
	if _, err := os.Stat(plugins); err == nil {
		t.Errorf("%s was made all the same", plugins)
	}
}
