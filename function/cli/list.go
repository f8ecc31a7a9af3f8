package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

type listOptions struct {
	options
	format       string
	labelColumns []string
	showLabels   bool
}

func newList() *cobra.Command {
	var o listOptions
	cmd := &cobra.Command{
		Use:   "list [-c CONFIG] [PATH...]",
		Short: "Show the pod templates, their labels, and the rules that select each",
		Long: `Show the pod templates of the manifests and, with a config, the rules that select each.
The selecting flags filter the rows. FIELDS tells which of labels and annotations the resource
has a field for. Labels are the pods' own, as they stand before any rule.

` + inputsHelp,
		Example: `  podmeta list -L team manifests/
  podmeta list -c podmeta.yaml manifests/
  podmeta list --pod-label-selector '!team' -o json manifests/`,
		RunE: o.run,
	}
	o.addSelecting(cmd)
	addOutputFlag(cmd, &o.format, "print in this `FORMAT`", "text", "json")
	cmd.Flags().StringSliceVarP(&o.labelColumns, "label-columns", "L", nil, "show the pod labels with these `KEYS` as columns")
	cmd.Flags().BoolVar(&o.showLabels, "show-labels", false, "show all pod labels as the last column")
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show all errors, without the cap on results")
	complete(cmd, "label-columns")
	return cmd
}

func (o *listOptions) run(cmd *cobra.Command, args []string) error {
	in, result, err := o.process(cmd, args, pass{run: engine.List})
	if err != nil {
		return err
	}
	if err := o.report(cmd, result); err != nil {
		return err
	}
	if result.Failed() {
		return function.ErrFindings
	}

	rows := rowsOf(slices.DeleteFunc(result.Outcomes, func(outcome *rule.Outcome) bool {
		return outcome.IsOverride() || o.shorthand != nil && !slices.ContainsFunc(outcome.Rules, isFlagRule)
	}))
	err = printOutput(cmd, func(w io.Writer) error {
		if o.format == "json" {
			return finding.JSONEncoder(w).Encode(map[string][]row{"items": rows})
		}
		return writeTable(w, o.columns(), rows)
	})
	if err != nil {
		return err
	}
	var notes []string
	if len(rows) == 0 {
		notes = append(notes, "found no pod templates")
		if _, given := o.shorthand["labelSelector"]; given {
			notes = append(notes, "-l reads the resources' own labels, and --pod-label-selector the pods'")
		}
	}
	closeWith(cmd, in, notes...)
	return nil
}

func isFlagRule(r *rule.Rule) bool { return r.Name == flagRule }
