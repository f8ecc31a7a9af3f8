package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"
	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/meta"
)

// options is the flags that the commands on plain manifests share.
type options struct {
	configFiles, fileFlags            []string
	defaultNamespace, resultsFile     string
	verbose, recursive, allNamespaces bool

	pairs, required [len(meta.Maps)][]string
	// shorthand holds the flags that are named after the shorthand's other keys, by those keys.
	shorthand map[string]string
}

func (o *options) addConfigFlag(cmd *cobra.Command) {
	cmd.Flags().FuncP("config", "c", "a `FILE` of PodMetadata configs; may be repeated, and they run in order", func(name string) error {
		if name == "" {
			return errors.New("the file's name is empty")
		}
		o.configFiles = append(o.configFiles, name)
		return nil
	})
	_ = cmd.MarkFlagFilename("config", folder.Extensions...) // It fails only for a flag that does not exist.
}

func (o *options) addSelecting(cmd *cobra.Command) {
	o.addConfigFlag(cmd)
	cmd.Flags().StringVar(&o.defaultNamespace, "default-namespace", "", "where resources without a namespace will go; never written")
	for field, description := range config.SelectorFields() {
		o.addShorthand(cmd, field, "select: "+strings.ToLower(description[:1])+strings.TrimSuffix(description[1:], "."))
	}
	complete(cmd, "lifecycle", config.Choices[config.Lifecycle]()...)
	o.addKubectlFlags(cmd)
}

func (o *options) addEditing(cmd *cobra.Command) {
	flags := cmd.Flags()
	for _, m := range meta.Maps {
		flags.StringArrayVar(&o.pairs[m], m.Noun(), nil, "a pod "+m.Noun()+" as `KEY=VALUE`; may be repeated")
		flags.Func("require-"+m.Noun(), "a pod "+m.Noun()+" that must be there, as `KEY[=REGEXP]`; may be repeated", func(value string) error {
			// No key has a comma in it, but a regular expression may.
			if keys, _, _ := strings.Cut(value, "="); keys == "" || strings.Contains(keys, ",") {
				return errors.New("give one key, and repeat the flag for each other")
			}
			o.required[m] = append(o.required[m], value)
			return nil
		})
		complete(cmd, m.Noun())
		complete(cmd, "require-"+m.Noun())
	}
	choices := config.Choices[config.OnConflict]()
	o.addShorthand(cmd, "onConflict", "when a key has another value: "+strings.Join(choices, ", ")+" (default overwrite)")
	complete(cmd, "on-conflict", choices...)
	flags.StringVar(&o.resultsFile, "results", "", "write the structured results to this `FILE`, on failure too; - is stdout")
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "also show infos and each changed key, without the cap on results")
}

// addShorthand refuses a second use of a flag, which would otherwise quietly win.
func (o *options) addShorthand(cmd *cobra.Command, key, usage string) {
	cmd.Flags().FuncP(strcase.ToKebab(key), kubectlLetter(key), usage, func(value string) error {
		if _, twice := o.shorthand[key]; twice {
			return errors.New("the flag is there twice; in a regular expression, write 'A|B' for either")
		}
		if o.shorthand == nil {
			o.shorthand = map[string]string{}
		}
		o.shorthand[key] = value
		return nil
	})
}

// addOutputFlag adds -o, which takes one of some formats.
func addOutputFlag(cmd *cobra.Command, format *string, usage string, formats ...string) {
	choices := strings.Join(formats, ", ")
	cmd.Flags().FuncP("output", "o", usage+": "+choices, func(value string) error {
		if !slices.Contains(formats, value) {
			return errors.New("use one of " + choices)
		}
		*format = value
		return nil
	})
	complete(cmd, "output", formats...)
}

// complete has shells offer a flag's choices, and no file names.
func complete(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
