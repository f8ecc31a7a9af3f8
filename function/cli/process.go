package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// process reads the config and the manifests, hands them to run, and reports the findings.
// It returns function.ErrFindings if any is an error.
func (o *options) process(cmd *cobra.Command, paths []string, run func([]*config.Config, manifest.Input) *engine.Result) (manifest.Files, *engine.Result, error) {
	if len(paths) == 0 && isTerminal(cmd.InOrStdin()) {
		return nil, nil, fmt.Errorf("name a file or a folder, or pipe manifests in; see %s --help", cmd.CommandPath())
	}
	c, err := o.config()
	if err != nil {
		return nil, nil, err
	}
	input, faults := readInputs(paths, o.configFile, cmd.InOrStdin())
	result := engine.InvalidInput(faults...)
	if faults == nil {
		result = run([]*config.Config{c}, input)
	}

	printer := finding.Printer{Least: config.Warning, Color: isTerminal(cmd.ErrOrStderr()) && os.Getenv("NO_COLOR") == ""}
	if c.Spec.Verbose {
		printer.Least = config.Info
	}
	if err = errors.Join(printer.Print(cmd.ErrOrStderr(), result.Shown()), o.writeResults(result)); err == nil && result.Failed() {
		err = function.ErrFindings
	}
	return input.Files, result, err
}

func (o *options) writeResults(result *engine.Result) error {
	if o.resultsFile == "" {
		return nil
	}
	var text bytes.Buffer
	if err := manifest.WriteDocument(&text, finding.List(result.Shown())); err != nil {
		return err
	}
	if err := os.WriteFile(o.resultsFile, text.Bytes(), 0o666); err != nil { //nolint:gosec // The umask decides, as for a redirection.
		return fmt.Errorf("cannot write --results: %w", err)
	}
	return nil
}
