package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
)

func newPolicy() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "policy -c CONFIG",
		Short: "Print the admission policy for the rules with scope: cluster",
		Long: `Print the MutatingAdmissionPolicy, and its binding, that carry out the rules with scope: cluster
on every pod that the API server creates. It reads no manifests, and leaves out all other rules.
On an error, nothing is printed on stdout.`,
		Example: "  podmeta policy -c podmeta.yaml | kubectl apply -f -",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.configFiles == nil {
				return errors.New("give -c CONFIG, a config that has rules with scope: cluster")
			}
			configs, err := o.configs()
			if err != nil {
				return err
			}
			result := engine.Policy(configs)
			if err := o.report(cmd, result); err != nil {
				return err
			}
			if result.Failed() {
				return function.ErrFindings
			}
			return printOutput(cmd, func(w io.Writer) error { return manifest.Files{}.Write(w, result.Patch) })
		},
	}
	o.addConfigFlag(cmd)
	return cmd
}
