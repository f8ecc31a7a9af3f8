package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"
	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// flagRule is the name of the rule that flags make.
const flagRule = "(flags)"

// options is the flags that the commands on plain manifests share.
type options struct {
	configFile, defaultNamespace, resultsFile string
	verbose                                   bool

	pairs [len(meta.Maps)][]string
	// shorthand holds the flags that are named after the shorthand's other keys.
	shorthand []yamlnode.Field
}

func (o *options) addSelecting(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.FuncP("config", "c", "a PodMetadata `FILE`", func(name string) error {
		if o.configFile != "" || name == "" {
			return errors.New("give one file; to apply two, pipe one run into the next")
		}
		o.configFile = name
		return nil
	})
	flags.StringVar(&o.defaultNamespace, "default-namespace", "", "where resources without a namespace will go; never written")
	for field, description := range config.SelectorFields() {
		o.addShorthand(cmd, field, "select: "+strings.ToLower(description[:1])+strings.TrimSuffix(description[1:], "."))
	}
	// These fail only for a flag that does not exist.
	_ = cmd.MarkFlagFilename("config", extensions...)
	_ = cmd.RegisterFlagCompletionFunc("lifecycle", cobra.FixedCompletions(config.Choices[config.Lifecycle](), cobra.ShellCompDirectiveNoFileComp))
}

func (o *options) addEditing(cmd *cobra.Command) {
	flags := cmd.Flags()
	for _, m := range meta.Maps {
		flags.StringArrayVar(&o.pairs[m], m.Noun(), nil, "a pod "+m.Noun()+" as `KEY=VALUE`; may be repeated")
	}
	choices := config.Choices[config.OnConflict]()
	o.addShorthand(cmd, "onConflict", "when a key has another value: "+strings.Join(choices, ", ")+" (default overwrite)")
	_ = cmd.RegisterFlagCompletionFunc("on-conflict", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	flags.StringVar(&o.resultsFile, "results", "", "write the structured results to this `FILE`, on failure too")
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "also show infos and each changed key, without the cap on results")
}

// addShorthand refuses a second use of a flag, which would otherwise quietly win.
func (o *options) addShorthand(cmd *cobra.Command, key, usage string) {
	cmd.Flags().Func(strcase.ToKebab(key), usage, func(value string) error {
		if slices.ContainsFunc(o.shorthand, func(f yamlnode.Field) bool { return f.Key == key }) {
			return errors.New("the flag is there twice; in a regular expression, write 'A|B' for either")
		}
		o.shorthand = append(o.shorthand, yamlnode.Field{Key: key, Value: yamlnode.String(value)})
		return nil
	})
}

// rule is what the flags say, in the shorthand's keys.
func (o *options) rule() ([]yamlnode.Field, error) {
	var fields []yamlnode.Field
	seen := map[meta.Key]bool{}
	for _, m := range meta.Maps {
		for _, pair := range o.pairs[m] {
			key, value, ok := strings.Cut(pair, "=")
			if !ok {
				return nil, fmt.Errorf("--%s %q has no value; write KEY=VALUE", m.Noun(), pair)
			}
			if seen[meta.Key{Map: m, Name: key}] {
				return nil, fmt.Errorf("--%s has the key %q twice; keep one", m.Noun(), key)
			}
			seen[meta.Key{Map: m, Name: key}] = true
			fields = append(fields, yamlnode.Field{Key: m.Noun() + "." + key, Value: yamlnode.String(value)})
		}
	}
	return append(fields, o.shorthand...), nil
}

// config joins the config file, if any, and the flags.
func (o *options) config() (*config.Config, error) {
	c := &config.Config{}
	if o.configFile != "" {
		c = readConfig(o.configFile)
	}
	fields, err := o.rule()
	if err != nil {
		return nil, err
	}
	if len(fields) > 0 {
		c.AddRule(flagRule, yamlnode.Map(fields...))
	}
	c.Spec.Verbose = c.Spec.Verbose || o.verbose
	if o.defaultNamespace != "" {
		c.Spec.DefaultNamespace = o.defaultNamespace
	}
	return c, nil
}

// readConfig returns a config with a fault for a file that cannot be read, so that it is reported like any other.
func readConfig(name string) *config.Config {
	file, fault := readFile(name)
	var document *manifest.Tree
	if fault == nil {
		document, fault = file.Document()
	}
	if fault == nil && document == nil {
		fault = &manifest.Error{Reason: "the file is empty; a config looks like " + config.Example}
	}
	if fault != nil {
		return &config.Config{File: name, Errors: []*config.FieldError{{Reason: name + ": " + fault.Error()}}}
	}
	c := config.Parse(document.Root)
	c.File, c.Line = name, document.Line
	return c
}
