package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

type checkOptions struct {
	options
	format, sourceRoot string
}

func newCheck() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check [-c CONFIG] [PATH...]",
		Short: "Report what is wrong with the pods' labels and annotations",
		Long: `Report what is wrong with the pods' labels and annotations, with file and line, and exit
with 1 on an error. With rules, each change that is still due is an error. Without any, every
pod template is checked as it stands.

` + inputsHelp,
		Example: `  podmeta check --require-label team manifests/
  podmeta check -c podmeta.yaml -o sarif manifests/ >podmeta.sarif
  helm template shop ./chart | podmeta check`,
		RunE: o.run,
	}
	o.addSelecting(cmd)
	o.addEditing(cmd)
	addOutputFlag(cmd, &o.format, "print all findings on stdout, in this `FORMAT`", "text", "json", "sarif", "github")
	cmd.Flags().StringVar(&o.sourceRoot, "source-root", "", "the `FOLDER` of the chart or the kustomization that the input was rendered from")
	_ = cmd.MarkFlagDirname("source-root") // It fails only for a flag that does not exist.
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) error {
	if o.format != "" && o.resultsFile == stdoutPath {
		return errors.New("-o and --results - both need stdout; give --results a file")
	}
	in, result, err := o.process(cmd, args, pass{readsPolicies: true, run: func(configs []*config.Config, input manifest.Input) *engine.Result {
		configs[0].Spec.Mode = config.Check
		return engine.Run(configs, input)
	}})
	if err != nil {
		return err
	}
	for i, f := range result.Findings {
		if f.Source != "" && o.sourceRoot != "" {
			result.Findings[i].Source = filepath.ToSlash(sourceBelow(folder.Relative(o.sourceRoot), f.Source))
		}
	}
	if o.format == "" {
		err = o.report(cmd, result)
	} else {
		err = errors.Join(o.printAll(cmd, result), o.writeResults(cmd, result.Shown()))
	}
	if err != nil {
		return err
	}

	checked := 0
	for _, outcome := range result.Outcomes {
		if len(outcome.Rules) > 0 && outcome.Status != rule.UnknownKind && outcome.Status != rule.Covered && !outcome.IsOverride() {
			checked++
		}
	}
	closeWith(cmd, in, "checked "+phrase.Count(checked, "pod template")+": "+findingTotals(result.Findings))
	if result.Failed() {
		return function.ErrFindings
	}
	return nil
}

// sourceBelow finds a renderer's path below a folder. Helm starts a path with the chart's name, which need not be that
// of the chart's folder.
func sourceBelow(root, source string) string {
	path := filepath.Join(root, source)
	if _, inChart, ok := strings.Cut(source, "/"); ok && folder.Exists(filepath.Join(root, folder.ChartFile)) && !folder.Exists(path) {
		return filepath.Join(root, inChart)
	}
	return path
}

// printAll prints the findings on stdout, without the cap.
func (o *checkOptions) printAll(cmd *cobra.Command, result *engine.Result) error {
	if o.format == "text" {
		return printFindings(cmd.OutOrStdout(), forPeople(result.Findings, result.Verbose))
	}
	// Code hosts know a file only by its path in the repository.
	findings := slices.Clone(result.Findings)
	for i, f := range findings {
		if f.File != "" {
			findings[i].File = filepath.Clean(folder.Relative(f.File))
		}
	}
	return printOutput(cmd, func(w io.Writer) error {
		switch o.format {
		case "json":
			return finding.WriteJSON(w, findings)
		case "sarif":
			return finding.WriteSARIF(w, findings, cmd.Root().Version)
		default:
			return finding.WriteGitHub(w, forPeople(findings, result.Verbose))
		}
	})
}
