package cli

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/workload"
)

// kubectlLetter is kubectl's short flag for a selector's field, if it has one.
func kubectlLetter(field string) string {
	return map[string]string{"namespace": "n", "labelSelector": "l"}[field]
}

// addKubectlFlags takes the flags that people type out of habit.
func (o *options) addKubectlFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if name == "selector" {
			name = "label-selector"
		}
		return pflag.NormalizedName(name)
	})
	flags.StringArrayVarP(&o.fileFlags, "filename", "f", nil, "one more `PATH`")
	flags.BoolVarP(&o.recursive, "recursive", "R", true, "read folders at any depth")
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", true, "all namespaces are selected unless -n is given")
	flags.FuncP("kustomize", "k", "", func(dir string) error {
		return errors.New("podmeta builds no kustomization; run `kustomize build " + dir + " | " + cmd.CommandPath() + "`")
	})
	for _, name := range []string{"recursive", "all-namespaces", "kustomize"} {
		flags.Lookup(name).Hidden = true
	}
	// These fail only for a flag that does not exist.
	_ = cmd.MarkFlagFilename("filename", folder.Extensions...)
	_ = cmd.RegisterFlagCompletionFunc("kind", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return workloadKinds(nil), cobra.ShellCompDirectiveNoFileComp
	})
}

// canonicalKinds turns kinds as kubectl takes them, such as "deploy,statefulsets", into a regular expression for
// those kinds. It leaves anything else as it is.
func canonicalKinds(value string, configs []*config.Config) string {
	if !regexp.MustCompile(`^\w+([,|]\w+)*$`).MatchString(value) {
		return value
	}
	shortNames := map[string]string{
		"cj": "CronJob", "deploy": "Deployment", "ds": "DaemonSet", "hr": flux.Kind, "po": "Pod",
		"rc": "ReplicationController", "rs": "ReplicaSet", "sts": "StatefulSet",
	}
	words := strings.Split(strings.ReplaceAll(value, ",", "|"), "|")
	kinds := workloadKinds(configs)
	for i, word := range words {
		meant := slices.IndexFunc(kinds, func(kind string) bool {
			plurals := []string{kind + "s", kind + "es", strings.TrimSuffix(kind, "y") + "ies"}
			return kind == shortNames[word] || slices.ContainsFunc(append(plurals, kind), func(name string) bool { return strings.EqualFold(name, word) })
		})
		if meant >= 0 && !slices.Contains(kinds, word) {
			words[i] = kinds[meant]
		}
	}
	return strings.Join(words, "|")
}

// workloadKinds lists the kinds of the catalog, Flux's HelmRelease, and those that configs declare.
func workloadKinds(configs []*config.Config) []string {
	kinds := []string{flux.Kind}
	add := func(workloads []config.Workload) {
		for _, w := range workloads {
			kinds = append(kinds, w.Kind)
		}
	}
	for _, group := range workload.Groups() {
		builtIn, _ := workload.BuiltIn(group) // The catalog has no errors, as a test proves.
		add(builtIn)
	}
	for _, c := range configs {
		add(c.Spec.Workloads)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}
