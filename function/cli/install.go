package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/moby/sys/atomicwriter"
	"github.com/spf13/cobra"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
)

// helmPlugin runs the copy of podmeta that stands beside it. Helm appends the --post-renderer-args.
const helmPlugin = `apiVersion: v1
type: postrenderer/v1
name: podmeta
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
  - command: ${HELM_PLUGIN_DIR}/podmeta
    args: [inject]
`

func newInstall() *cobra.Command {
	return &cobra.Command{
		Use:   "install kustomize|helm",
		Short: "Install this podmeta as a plugin of kustomize or Helm 4",
		Long: `Copy this podmeta into the plugin folder of kustomize or Helm 4. Run it again after an upgrade.

kustomize   A PodMetadata under transformers then needs no function annotation, and only
            --enable-alpha-plugins. If podmeta cannot run, the build fails. This holds for
            kubectl kustomize too. KUSTOMIZE_PLUGIN_HOME chooses the folder.
helm        Adds the post-renderer "podmeta". HELM_PLUGINS chooses the folder.`,
		ValidArgs: []string{"kustomize", "helm"},
		Args: func(cmd *cobra.Command, args []string) error {
			if cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs)(cmd, args) != nil {
				return errors.New("name one host: `podmeta install kustomize` or `podmeta install helm`")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "helm" {
				return installForHelm(cmd)
			}
			return installForKustomize(cmd)
		},
	}
}

func installForKustomize(cmd *cobra.Command) error {
	home, err := kustomizePluginHome()
	if err != nil {
		return err
	}
	if err := installProgram(cmd, filepath.Join(home, config.APIVersion, strings.ToLower(config.Kind), config.Kind)); err != nil {
		return err
	}
	cmd.PrintErrln("List a config under transformers, without a config.kubernetes.io/function annotation, and build with --enable-alpha-plugins.")
	return nil
}

// kustomizePluginHome is where kustomize looks for plugins. It uses the first of several folders that exists, so a new
// one is made only if there is none: it would hide the plugins in the others.
func kustomizePluginHome() (string, error) {
	if home := os.Getenv(konfig.KustomizePluginHomeEnv); home != "" {
		return filepath.Abs(home)
	}
	if home, err := konfig.DefaultAbsPluginHome(filesys.MakeFsOnDisk()); err == nil {
		return home, nil
	}
	settings := cmp.Or(os.Getenv(konfig.XdgConfigHomeEnv), filepath.Join(konfig.HomeDir(), konfig.XdgConfigHomeEnvDefault))
	if !filepath.IsAbs(settings) {
		return "", fmt.Errorf("there is no home folder to install into; set %s", konfig.KustomizePluginHomeEnv)
	}
	return filepath.Join(settings, konfig.ProgramName, konfig.RelPluginHome), nil
}

func installForHelm(cmd *cobra.Command) error {
	folder, err := helmPluginFolder(cmd)
	if err != nil {
		return err
	}
	if err := installProgram(cmd, filepath.Join(folder, "podmeta")); err != nil {
		return err
	}
	if err := installFile(cmd, filepath.Join(folder, "plugin.yaml"), []byte(helmPlugin), 0o644); err != nil {
		return err
	}
	cmd.PrintErrln("Give helm the flags --post-renderer podmeta --post-renderer-args --config=FILE.")
	return nil
}

// helmPluginFolder is the folder for podmeta's plugin. Helm is asked for it, since it differs by system and settings.
func helmPluginFolder(cmd *cobra.Command) (string, error) {
	version, err := askHelm(cmd, "version", "--short")
	if err != nil {
		return "", err
	}
	if strings.HasPrefix(version, "v3.") {
		return "", fmt.Errorf("the helm on PATH is %s, which needs no plugin and cannot read Helm 4's; "+
			"give it --post-renderer podmeta --post-renderer-args inject", version)
	}
	list, err := askHelm(cmd, "env", "HELM_PLUGINS")
	if err != nil {
		return "", err
	}
	home, _, _ := strings.Cut(list, string(filepath.ListSeparator))
	if home == "" {
		return "", errors.New("helm names no plugin folder; set HELM_PLUGINS")
	}

	// Helm refuses two plugins of one name. `helm plugin install` leaves a link to a checkout, which is not ours to write to.
	entries, _ := os.ReadDir(home) // Writing reports a folder that cannot be used.
	for _, entry := range entries {
		folder := filepath.Join(home, entry.Name())
		plugin, err := yaml.ReadFile(filepath.Join(folder, "plugin.yaml"))
		if err != nil || entry.IsDir() && entry.Name() == "podmeta" {
			continue
		}
		if name, _ := plugin.GetString("name"); name == "podmeta" {
			return "", fmt.Errorf("another plugin named podmeta is in %s; remove it with `helm plugin uninstall podmeta`", folder)
		}
	}
	return filepath.Join(home, "podmeta"), nil
}

func askHelm(cmd *cobra.Command, args ...string) (string, error) {
	helm := exec.CommandContext(cmd.Context(), "helm", args...) //nolint:gosec // The arguments are constants.
	helm.Stderr = cmd.ErrOrStderr()
	out, err := helm.Output()
	if err != nil {
		return "", fmt.Errorf("cannot run `helm %s`: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// installProgram copies the running program. A link would break when the original moves, or is in another container.
func installProgram(cmd *cobra.Command, file string) error {
	self, err := os.Executable()
	var program []byte
	if err == nil {
		program, err = os.ReadFile(self)
	}
	if err != nil {
		return fmt.Errorf("cannot read the running podmeta: %w", err)
	}
	// On Windows, kustomize looks for the bare name, and then starts the one with the extension.
	if runtime.GOOS == "windows" {
		if err := installFile(cmd, file+".exe", program, 0o755); err != nil {
			return err
		}
	}
	return installFile(cmd, file, program, 0o755)
}

// installFile replaces a file in one step, so that a build that runs meanwhile gets the old one or the new.
func installFile(cmd *cobra.Command, file string, content []byte, mode os.FileMode) error {
	err := os.MkdirAll(filepath.Dir(file), 0o755) //nolint:gosec // The host may run as another user.
	if err == nil {
		err = atomicwriter.WriteFile(file, content, mode)
	}
	if err != nil {
		return fmt.Errorf("cannot install %s: %w", file, err)
	}
	cmd.PrintErrln("wrote", file)
	return nil
}
