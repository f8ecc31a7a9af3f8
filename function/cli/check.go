package cli

import (
	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

func newCheck() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "check [-c CONFIG] [PATH...]",
		Short: "Report what is wrong with the pods' labels and annotations",
		Long: `Report what is wrong with the pods' labels and annotations, with file and line, and exit
with 1 on an error. With rules, each change that is still due is an error. Without any, every
pod template is checked as it stands.

` + inputsHelp,
		Example: `  podmeta check manifests/
  podmeta check -c podmeta.yaml --results results.yaml manifests/
  helm template shop ./chart | podmeta check`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			_, result, err := o.process(cmd, paths, func(configs []*config.Config, input manifest.Input) *engine.Result {
				configs[0].Spec.Mode = config.Check
				return engine.Run(configs, input)
			})
			if err != nil {
				return err
			}
			checked := 0
			for _, outcome := range result.Outcomes {
				if len(outcome.Rules) > 0 && outcome.Status != rule.UnknownKind && !outcome.IsOverride() {
					checked++
				}
			}
			cmd.PrintErrf("checked %s: no errors\n", phrase.Count(checked, "pod template"))
			return nil
		},
	}
	o.addSelecting(cmd)
	o.addEditing(cmd)
	return cmd
}
