package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// flagRule is the name of the rule that flags make.
const flagRule = "(flags)"

// configs reads the config files, and adds what the flags say. It returns at least one config.
func (o *options) configs() ([]*config.Config, error) {
	var configs []*config.Config
	for _, name := range o.configFiles {
		configs = append(configs, readConfigs(name)...)
	}
	if configs == nil {
		configs = []*config.Config{{}}
	}
	fields, err := o.ruleFields(configs)
	if err != nil {
		return nil, err
	}
	fromFlag := config.Config{PodMetadata: config.PodMetadata{Spec: config.Spec{DefaultNamespace: o.defaultNamespace}}}
	if errs := fromFlag.Validate(); errs != nil {
		return nil, fmt.Errorf("--default-namespace: %s", errs[0].Reason)
	}
	last := configs[len(configs)-1]
	required := config.Keys{Labels: o.required[meta.Labels], Annotations: o.required[meta.Annotations]}
	if len(fields) > 0 || !required.IsEmpty() {
		// The flags' rule joins the last config. It gets one of its own if that is a shorthand or has errors, since its
		// findings could not be told from those about the file.
		if last.Kind != config.Kind || len(last.Errors) > 0 {
			last = &config.Config{}
			configs = append(configs, last)
		}
		last.AddRule(flagRule, yamlnode.Map(fields...))
		last.Spec.Rules[len(last.Spec.Rules)-1].Require = required
	}
	last.Spec.Verbose = last.Spec.Verbose || o.verbose
	last.Spec.DefaultNamespace = cmp.Or(o.defaultNamespace, last.Spec.DefaultNamespace)
	return configs, nil
}

// ruleFields is what the flags say, in the shorthand's keys.
func (o *options) ruleFields(configs []*config.Config) ([]yamlnode.Field, error) {
	values := map[string]string{}
	maps.Copy(values, o.shorthand)
	if kinds, given := values["kind"]; given {
		values["kind"] = canonicalKinds(kinds, configs)
	}
	for _, m := range meta.Maps {
		for _, pair := range o.pairs[m] {
			key, value, ok := strings.Cut(pair, "=")
			if !ok {
				return nil, fmt.Errorf("--%s %q has no value; write KEY=VALUE", m.Noun(), pair)
			}
			if _, twice := values[m.Noun()+"."+key]; twice {
				return nil, fmt.Errorf("--%s has the key %q twice; keep one", m.Noun(), key)
			}
			values[m.Noun()+"."+key] = value
		}
	}
	var fields []yamlnode.Field
	for _, key := range slices.Sorted(maps.Keys(values)) {
		fields = append(fields, yamlnode.Field{Key: key, Value: yamlnode.String(values[key])})
	}
	return fields, nil
}

// readConfigs returns a config with an error for a file that cannot be read, so that it is reported like any other.
func readConfigs(name string) []*config.Config {
	file, err := readFile(name)
	var documents []*manifest.Tree
	if err == nil {
		documents, err = file.Documents()
	}
	if err == nil && len(documents) == 0 {
		err = &manifest.Error{Reason: "the file is empty; a config looks like " + config.Example}
	}
	if err != nil {
		return []*config.Config{{File: name, Errors: []*config.FieldError{{Reason: name + ": " + err.Error()}}}}
	}
	configs := make([]*config.Config, len(documents))
	for i, document := range documents {
		configs[i] = config.Parse(document.Root)
		configs[i].File, configs[i].Line = name, document.Line
	}
	return configs
}
