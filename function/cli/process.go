package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// A pass is how one command runs the engine.
type pass struct {
	run func([]*config.Config, manifest.Input) *engine.Result
	// validate, if set, checks the flags against the configs.
	validate func([]*config.Config) error
	// takesBlankStdin lets a stdin of only blanks and comments through.
	takesBlankStdin bool
	// readsPolicies adds the file of generated policies to the input, even if no path leads to it.
	readsPolicies bool
}

// paths joins the arguments and the -f flags. Without any, the input is stdin.
func (o *options) paths(args []string) []string {
	if len(args)+len(o.fileFlags) == 0 {
		return []string{folder.Stdin}
	}
	return slices.Concat(o.fileFlags, args)
}

// process reads the configs and the manifests, and runs the engine on them. It returns an error only for a faulty
// command line: all else is in the result's findings.
func (o *options) process(cmd *cobra.Command, args []string, p pass) (*inputs, *engine.Result, error) {
	if len(args)+len(o.fileFlags) == 0 && isTerminal(cmd.InOrStdin()) {
		return nil, nil, fmt.Errorf("name a file or a folder, or pipe manifests in; see %s --help", cmd.CommandPath())
	}
	if !o.allNamespaces && o.shorthand["namespace"] == "" {
		return nil, nil, errors.New("--all-namespaces=false needs a namespace, since podmeta has no current one; give -n NAME")
	}
	configs, err := o.configs()
	if err == nil && p.validate != nil {
		err = p.validate(configs)
	}
	if err != nil {
		return nil, nil, err
	}
	in := o.readInputs(o.paths(args), cmd.InOrStdin())
	if err := o.guardResultsFile(in, cmd.InOrStdin()); err != nil {
		return nil, nil, err
	}
	if in.errors == nil && !in.hasResources && (!p.takesBlankStdin || !in.isBlankStdin()) {
		in.errors = append(in.errors, in.nothingToRead())
	}
	addedPolicies := p.readsPolicies && o.configFiles != nil && in.addPolicyFile()
	if in.errors != nil {
		result := engine.InvalidInput(in.errors...)
		result.Verbose = slices.ContainsFunc(configs, func(c *config.Config) bool { return c.Spec.Verbose })
		return in, result, nil
	}
	result := p.run(configs, host.Disk{Files: in.files, Found: in.found})
	if addedPolicies {
		// The other policies' sources are only missing because they were not named.
		result.Findings = slices.DeleteFunc(result.Findings, func(f finding.Finding) bool {
			return f.Check == config.NoSource && !f.IsError() && f.File == in.files[len(in.files)-1].Name
		})
	}
	return in, result, nil
}

// report prints the findings on stderr, and writes the results file.
func (o *options) report(cmd *cobra.Command, result *engine.Result) error {
	shown := result.Shown()
	return errors.Join(printFindings(cmd.ErrOrStderr(), forPeople(shown, result.Verbose)), o.writeResults(cmd, shown))
}

// forPeople leaves out the infos, unless the run is verbose.
func forPeople(findings []finding.Finding, verbose bool) []finding.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return f.Severity == config.Info && !verbose })
}

func printFindings(w io.Writer, findings []finding.Finding) error {
	return finding.Printer{Least: config.Info, Color: isTerminal(w) && os.Getenv("NO_COLOR") == ""}.Print(w, findings)
}

// printOutput has write print a command's output. A terminal gets it with control characters escaped.
func printOutput(cmd *cobra.Command, write func(io.Writer) error) error {
	var err error
	if out := cmd.OutOrStdout(); isTerminal(out) {
		var text strings.Builder
		if err = write(&text); err == nil {
			_, err = io.WriteString(out, finding.PrintableLines(text.String()))
		}
	} else {
		buffer := bufio.NewWriter(out)
		err = cmp.Or(write(buffer), buffer.Flush())
	}
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}
