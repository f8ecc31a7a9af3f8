package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

const none = "-"

func newList() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "list [-c CONFIG] [PATH...]",
		Short: "Show the pod templates, and the rules that select each",
		Long: `Show the pod templates of the manifests, and the rules that select each. FIELDS tells which
of labels and annotations the resource has a field for.

` + inputsHelp,
		Example: `  podmeta list manifests/
  podmeta list -c podmeta.yaml manifests/
  podmeta list --lifecycle batch manifests/`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			_, result, err := o.process(cmd, paths, engine.List)
			if err != nil {
				return err
			}
			return writeTable(cmd.OutOrStdout(), slices.DeleteFunc(result.Outcomes, (*rule.Outcome).IsOverride), o.configFile != "" || o.shorthand != nil)
		},
	}
	o.addSelecting(cmd)
	return cmd
}

func writeTable(w io.Writer, outcomes []*rule.Outcome, withRules bool) error {
	buffer := bufio.NewWriter(w)
	table := tabwriter.NewWriter(buffer, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		if !withRules {
			cells = slices.Delete(cells, len(cells)-2, len(cells)-1)
		}
		for i, cell := range cells {
			cells[i] = cmp.Or(finding.Printable(cell), none)
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) // Flush returns the error.
	}
	row("KIND", "NAMESPACE", "NAME", "COMPONENT", "LIFECYCLE", "FIELDS", "RULES", "AT")
	places := engine.Locations(outcomes)
	for i, o := range outcomes {
		place := places[i]
		var rules []string
		for _, r := range o.Rules {
			if o.Status != rule.UnknownKind {
				rules = append(rules, r.DisplayName)
			}
		}
		row(o.Resource.Kind, o.Resource.Namespace, place.Resource.Name, o.Component.Name, string(o.Lifecycle), fieldsOf(o),
			strings.Join(rules, ","), fmt.Sprintf("%s:%d", place.File, place.Line))
	}
	return errors.Join(table.Flush(), buffer.Flush())
}

func fieldsOf(o *rule.Outcome) string {
	var fields []string
	for _, m := range meta.Maps {
		if o.Fields[m].Route == workload.InManifest {
			fields = append(fields, m.String())
		}
	}
	switch {
	case o.Err != nil:
		return "broken"
	case o.Resource.Inferred:
		return "by-shape"
	case len(fields) == len(meta.Maps):
		return "both"
	default:
		return cmp.Or(strings.Join(fields, ""), "none")
	}
}
