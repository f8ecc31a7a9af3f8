//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// pluginBuilds are the commands that run podmeta as a plugin.
var pluginBuilds = [][]string{
	{"kustomize", "build", "--enable-alpha-plugins"},
	{"kubectl", "kustomize", "--enable-alpha-plugins"},
}

// execFunction is how the examples' configs say that podmeta is an exec function.
const execFunction = "    config.kubernetes.io/function: |\n      exec:\n        path: podmeta\n"

// emptyHome leaves kustomize without any plugin, and returns the new home folder.
func emptyHome(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("KUSTOMIZE_PLUGIN_HOME", "")
	return home
}

func installKustomizePlugin(t *testing.T) {
	t.Helper()
	emptyHome(t)
	run(t, "", "podmeta", "install", "kustomize")
}

// pluginExample is an example whose config has no function annotation.
func pluginExample(t *testing.T, name string) string {
	t.Helper()
	dir := example(t, name)
	edit(t, dir, "podmeta.yaml", execFunction, "")
	return dir
}

func TestKustomizePluginBuildsEachExample(t *testing.T) {
	installKustomizePlugin(t)
	forEachExample(t, "kustomization.yaml", func(t *testing.T, dir string) {
		write(t, dir, "podmeta.yaml", strings.Replace(read(t, dir, "podmeta.yaml"), execFunction, "", 1))
		for _, build := range pluginBuilds {
			wantResources(t, run(t, dir, build...), expected(t, dir))
		}
	})
}

// The function sees names from before the prefix, and keeps the marks by which kustomize adds a hash to a name.
func TestKustomizePluginGivesWhatTheFunctionGives(t *testing.T) {
	installKustomizePlugin(t)
	const more = "namePrefix: p-\nnamespace: prod\nconfigMapGenerator: [{name: settings, literals: [a=b]}]\n"
	for _, name := range []string{"team-labels", "terraform-jobs"} {
		function, plugin := example(t, name), pluginExample(t, name)
		for _, dir := range []string{function, plugin} {
			write(t, dir, "kustomization.yaml", read(t, dir, "kustomization.yaml")+more)
		}
		want := run(t, function, kustomizeBuild...)
		wantWords(t, want, "name: p-settings-")
		for _, build := range pluginBuilds {
			wantResources(t, run(t, plugin, build...), parse(t, want))
		}
	}
}

func TestKustomizePluginCannotBeSkipped(t *testing.T) {
	for _, build := range pluginBuilds {
		t.Run(build[0], func(t *testing.T) {
			dir := pluginExample(t, "team-labels")
			emptyHome(t)
			try(t, dir, "", build...).want(t, 1, "plugin")

			run(t, "", "podmeta", "install", "kustomize")
			try(t, dir, "", build[:2]...).want(t, 1, "plugins disabled")
			try(t, dir, "", build...).want(t, 0)
		})
	}
}

func TestKustomizePluginShowsErrors(t *testing.T) {
	installKustomizePlugin(t)
	dir := pluginExample(t, "team-labels")
	edit(t, dir, "podmeta.yaml", "name: checkout", "name: chekout")
	for _, build := range pluginBuilds {
		// kustomize hides what a plugin says if it succeeds, so the manual advises raising the warnings that matter.
		if got := try(t, dir, "", build...); got.code != 0 || got.stderr != "" {
			t.Errorf("%s exited with %d:\n%s", build[0], got.code, got.stderr)
		}
	}
	edit(t, dir, "podmeta.yaml", "spec:\n", "spec:\n  checks: {no-match: error}\n")
	for _, build := range pluginBuilds {
		try(t, dir, "", build...).want(t, 1, "error [no-match]", "checkout")
	}
}

func TestKustomizePluginChecks(t *testing.T) {
	installKustomizePlugin(t)
	dir := pluginExample(t, "team-labels")
	edit(t, dir, "podmeta.yaml", "spec:\n", "spec:\n  mode: check\n")
	try(t, dir, "", pluginBuilds[0]...).want(t, 1, "error [pending-change]")

	write(t, dir, "resources.yaml", read(t, dir, "expected.yaml"))
	wantResources(t, run(t, dir, pluginBuilds[0]...), expected(t, dir))
}

func TestInstallKustomizeChoosesTheFolderThatKustomizeReads(t *testing.T) {
	tests := []struct{ name, variable, existing, want string }{
		{"by default", "", "", ".config/kustomize/plugin"},
		{"by KUSTOMIZE_PLUGIN_HOME", "KUSTOMIZE_PLUGIN_HOME", ".config/kustomize/plugin", "set"},
		{"by XDG_CONFIG_HOME", "XDG_CONFIG_HOME", "", "set/kustomize/plugin"},
		{"beside other plugins", "XDG_CONFIG_HOME", "kustomize/plugin", "kustomize/plugin"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			home, dir := emptyHome(t), pluginExample(t, "team-labels")
			must(t, os.MkdirAll(filepath.Join(home, test.existing), 0o755))
			if test.variable != "" {
				t.Setenv(test.variable, filepath.Join(home, "set"))
			}
			program := filepath.Join(home, test.want, "podmeta.dev/v1alpha1/podmetadata/PodMetadata")
			// The second time, the installed copy replaces itself while it runs.
			for _, podmeta := range []string{"podmeta", program} {
				try(t, "", "", podmeta, "install", "kustomize").want(t, 0, "wrote "+program+"\n")
			}
			wantResources(t, run(t, "", slices.Concat(pluginBuilds[0], []string{dir})...), expected(t, dir))
		})
	}
}
