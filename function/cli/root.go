// Package cli is podmeta's commands.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/finding"
)

// Run carries out a command line and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if !errors.Is(err, function.ErrFindings) {
		_, _ = fmt.Fprintf(stderr, "%s: %s\n", cmd.CommandPath(), finding.PrintableLines(err.Error())) // Nowhere else to say it.
	}
	return 1
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "podmeta",
		Short: "Set labels and annotations on the pods of Kubernetes workloads",
		Long: `podmeta sets labels and annotations on the pods of the workloads that you select,
changes nothing else, and reports what the cluster would only say later, or never.

Without a command it is a KRM function: kustomize or kpt sends it a ResourceList,
whose functionConfig is a PodMetadata:

  apiVersion: podmeta.dev/v1alpha1
  kind: PodMetadata
  metadata:
    name: no-mesh-on-batch
  spec:
    rules:
    - selectors: [{lifecycle: batch}]
      labels: {sidecar.istio.io/inject: "false"}

or a ConfigMap with the keys label.KEY, annotation.KEY, onConflict and a selector's
fields. The exit code is 1 if any result is an error, and then nothing is changed.`,
		Example: `  # Try it on plain manifests
  podmeta inject --label team=web --diff deploy.yaml

  # As a function
  kustomize build --enable-alpha-plugins --enable-exec .
  kpt fn eval --exec podmeta -- label.team=web kind=Deployment`,
		Version: version(),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || isPluginCall(args) {
				return nil
			}
			return fmt.Errorf("unknown command %q; try `podmeta %s`, or see podmeta --help", args[0],
				append(cmd.SuggestionsFor(args[0]), "inject --label KEY=VALUE "+args[0])[0])
		},
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if isPluginCall(args) {
				return servePlugin(cmd, args[0])
			}
			if isTerminal(cmd.InOrStdin()) {
				return cmd.Help()
			}
			return function.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(newInject(), newCheck(), newList(), newPolicy(), newInstall(), newSchema(), newVersion())
	return root
}

// isTerminal takes a reader or a writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
