package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/phrase"
)

func newInject() *cobra.Command {
	var o options
	var diff bool
	cmd := &cobra.Command{
		Use:   "inject [-c CONFIG] [PATH...]",
		Short: "Print manifests with the pods' labels and annotations set",
		Long: `Print manifests with the pods' labels and annotations set, and every other byte as it was.
No file is changed. On an error, nothing is printed on stdout.

--label, --annotation and the selecting flags make one rule, which runs after the config's.

` + inputsHelp,
		Example: `  podmeta inject --label team=web --kind Deployment deploy.yaml
  podmeta inject -c podmeta.yaml --diff manifests/
  kustomize build . | podmeta inject --lifecycle batch --label sidecar.istio.io/inject=false`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if o.configFile == "" && len(slices.Concat(o.pairs[:]...)) == 0 {
				return errors.New("there is nothing to do; give -c CONFIG, --label KEY=VALUE or --annotation KEY=VALUE")
			}
			files, result, err := o.process(cmd, paths, engine.Run)
			if err != nil {
				return err
			}
			if diff {
				err = writeDiff(cmd.OutOrStdout(), files, result.Patch)
			} else {
				err = files.Write(cmd.OutOrStdout(), result.Patch)
			}
			if err != nil {
				return fmt.Errorf("cannot write the output: %w", err)
			}
			cmd.PrintErrln(tally(result))
			return nil
		},
	}
	o.addSelecting(cmd)
	o.addEditing(cmd)
	cmd.Flags().BoolVar(&diff, "diff", false, "print a unified diff instead of the manifests")
	return cmd
}

// tally counts the changed templates by kind, since their pods will be replaced.
func tally(result *engine.Result) string {
	byKind, total := map[string]int{}, 0
	for _, o := range result.Outcomes {
		if o.IsEdited() {
			byKind[o.Resource.Kind]++
			total++
		}
	}
	line := "changed no pod template"
	if total > 0 {
		var counts []string
		for _, kind := range slices.Sorted(maps.Keys(byKind)) {
			counts = append(counts, fmt.Sprintf("%s: %d", kind, byKind[kind]))
		}
		line = fmt.Sprintf("changed %s (%s); applying this restarts the pods of long-running workloads", phrase.Count(total, "pod template"), strings.Join(counts, ", "))
	}
	if added, dropped := len(result.Patch.Add), len(result.Patch.Drop); added+dropped > 0 {
		line += fmt.Sprintf("; admission policies and bindings: %d written, %d removed", added, dropped)
	}
	return finding.Printable(line)
}
