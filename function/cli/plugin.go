package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// isPluginCall reports whether kustomize has started podmeta as an exec plugin. The one argument is then a config file.
func isPluginCall(args []string) bool {
	return len(args) == 1 && os.Getenv("KUSTOMIZE_PLUGIN_CONFIG_ROOT") != ""
}

// servePlugin is the KRM function in the form that kustomize's exec plugins have: a plain stream in, and one out.
func servePlugin(cmd *cobra.Command, configFile string) error {
	c := readConfigs(configFile)[0] // kustomize writes one to a file.
	// The file is kustomize's own copy, whose name and lines mean nothing to the user.
	c.File, c.Line = "", nil

	stream, readErr := manifest.Read("", cmd.InOrStdin())
	input := host.PluginStream{Files: manifest.Files{stream}}
	var result *engine.Result
	if readErr != nil {
		result = engine.InvalidInput(readErr)
	} else {
		result = engine.Run([]*config.Config{c}, input)
	}

	err := finding.Printer{Least: config.Warning}.Print(cmd.ErrOrStderr(), result.Shown())
	if result.Failed() {
		return function.ErrFindings
	}
	if err = errors.Join(err, input.Write(cmd.OutOrStdout(), result.Patch)); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}
