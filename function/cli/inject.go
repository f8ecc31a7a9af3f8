package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/iancoleman/strcase"
	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/rewrite"
	"podmeta.dev/podmeta/internal/phrase"
)

type injectOptions struct {
	options
	diff, write bool
}

func newInject() *cobra.Command {
	var o injectOptions
	cmd := &cobra.Command{
		Use:   "inject [-c CONFIG] [PATH...]",
		Short: "Set the pods' labels and annotations, on stdout or in place",
		Long: `Print manifests with the pods' labels and annotations set, and every other byte as it was.
Only --write changes files. On an error, nothing is printed on stdout and no file is written.

--label, --annotation and the selecting flags make one rule, which runs after the config's.

` + inputsHelp,
		Example: `  podmeta inject --label team=web --kind Deployment deploy.yaml
  podmeta inject -c podmeta.yaml --diff manifests/
  podmeta inject -c podmeta.yaml --write manifests/
  kustomize build . | podmeta inject --lifecycle batch --label sidecar.istio.io/inject=false`,
		RunE: o.run,
	}
	o.addSelecting(cmd)
	o.addEditing(cmd)
	cmd.Flags().BoolVar(&o.diff, "diff", false, "print a diff for git apply or patch -p1, instead of the manifests")
	cmd.Flags().BoolVarP(&o.write, "write", "w", false, "edit the files in place, instead of printing them")
	return cmd
}

func (o *injectOptions) validate(args []string) error {
	switch {
	case o.configFiles == nil && len(slices.Concat(o.pairs[:]...)) == 0:
		return errors.New("there is nothing to do; give -c CONFIG, --label KEY=VALUE or --annotation KEY=VALUE")
	case o.write && o.diff:
		return errors.New("give --diff to see the changes or --write to make them, not both")
	case o.write && slices.Contains(o.paths(args), folder.Stdin):
		return errors.New("--write cannot edit stdin; name files or folders, such as . for this one")
	case !o.write && o.resultsFile == stdoutPath:
		return errors.New("--results - needs stdout, which is free only with --write; give --results a file")
	}
	return nil
}

// validateRule refuses flags that make a rule with nothing to do. In check mode, a rule needs only to select pods.
func (o *injectOptions) validateRule(configs []*config.Config) error {
	if o.shorthand == nil || len(slices.Concat(o.pairs[:]...))+len(slices.Concat(o.required[:]...)) > 0 ||
		slices.ContainsFunc(configs, func(c *config.Config) bool { return c.Spec.Mode == config.Check }) {
		return nil
	}
	var flags []string
	for _, key := range slices.Sorted(maps.Keys(o.shorthand)) {
		flags = append(flags, "--"+strcase.ToKebab(key))
	}
	verb := "does"
	if len(flags) > 1 {
		verb = "do"
	}
	return fmt.Errorf("%s %s not narrow or change the config's rules: flags make one more rule, and that has nothing to do; "+
		"write this into the config's rules, or add --label or --annotation", strings.Join(flags, " and "), verb)
}

func (o *injectOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.validate(args); err != nil {
		return err
	}
	in, result, err := o.process(cmd, args, pass{run: engine.Run, validate: o.validateRule, takesBlankStdin: true, readsPolicies: o.write || o.diff})
	if err != nil {
		return err
	}
	if err := o.report(cmd, result); err != nil {
		return err
	}
	if result.Failed() {
		if o.write {
			closeWith(cmd, in, "no file was written: "+findingTotals(result.Findings))
		}
		return function.ErrFindings
	}

	// The totals come first, so that the outcomes can be freed while the output is made.
	totals, patch := changeTotals(result), result.Patch
	var notes []string
	switch {
	case o.write:
		notes, err = writeFiles(cmd, in.changes(patch))
	case o.diff:
		notes, err = printDiff(cmd, in.changes(patch))
	default:
		if err = in.files.Write(cmd.OutOrStdout(), patch); err != nil {
			err = fmt.Errorf("cannot write the output: %w", err)
		}
	}
	if err == nil {
		closeWith(cmd, in, append(totals, notes...)...)
	}
	return err
}

func printDiff(cmd *cobra.Command, files []rewrite.File) (notes []string, err error) {
	var root string
	err = printOutput(cmd, func(w io.Writer) (err error) {
		root, err = rewrite.Diff(w, files)
		return err
	})
	if root != "." {
		notes = append(notes, "apply the diff in "+root)
	}
	return notes, err
}

func writeFiles(cmd *cobra.Command, files []rewrite.File) (notes []string, err error) {
	// On these signals, finish the files in hand, and tell which those were.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	written, err := rewrite.Write(ctx, files)
	switch {
	case err != nil && written == nil:
		return nil, fmt.Errorf("%w\nno file was written", err)
	case err != nil:
		for i, path := range written {
			written[i] = finding.Printable(path)
		}
		return nil, fmt.Errorf("%w\n%d of %d files written, and the others are as they were; run the command again to finish. Written:\n  %s",
			err, len(written), len(files), strings.Join(written, "\n  "))
	}
	notes = []string{"wrote " + phrase.Count(len(files), "file")}
	for _, f := range files {
		if f.IsNew {
			notes = append(notes, f.Path+" is new, so add it to what you deploy")
		}
	}
	return notes, nil
}
