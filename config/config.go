package config

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Example is a small config on one line, for messages.
const Example = "{apiVersion: " + APIVersion + ", kind: " + Kind + ", metadata: {name: team}, " +
	"spec: {rules: [{selectors: [{kind: Deployment}], labels: {team: web}}]}}"

// Config is a decoded config that remembers where it came from. The zero Config has no rules and no errors.
type Config struct {
	PodMetadata
	// Errors holds what made parts of the config unreadable. The rest is decoded all the same.
	Errors []*FieldError

	// File names the config's file, and Line turns a node's line into a line of it. Both are optional.
	File string
	Line func(nodeLine int) int

	root  *yaml.Node
	lines yamlnode.Lines
	// written is how many rules stand under spec.rules. A shorthand's rule comes after them.
	written int
}

// Parse decodes a PodMetadata or a ConfigMap. It takes nil for a missing config.
func Parse(root *yaml.Node) *Config {
	// kustomize and kpt let a map's own keys win over those that it merges, wherever the merge stands.
	root = yamlnode.MergesFirst(root)
	c := &Config{root: root}
	apiVersion, kind := yamlnode.Text(root, "apiVersion"), yamlnode.Text(root, "kind")
	switch {
	case yamlnode.IsNull(root):
	case apiVersion == APIVersion && kind == Kind:
		c.Errors = Decode(root, &c.PodMetadata)
		c.written = len(c.Spec.Rules)
	case apiVersion == "v1" && kind == "ConfigMap":
		c.APIVersion, c.Kind = apiVersion, kind
		// A ConfigMap's metadata is the host's business.
		_ = Decode(yamlnode.Get(root, "metadata"), &c.Metadata)
		c.addShorthand("", yamlnode.Get(root, "data"), yamlnode.Keys("data"))
	default:
		c.Errors = []*FieldError{{Reason: fmt.Sprintf(
			"the config must be a %s %s or a v1 ConfigMap, but its apiVersion is %q and its kind is %q",
			APIVersion, Kind, apiVersion, kind)}}
	}
	return c
}

// Root is the tree that the config was parsed from, or nil.
func (c *Config) Root() *yaml.Node { return c.root }

// AddRule appends a rule that is given in the shorthand's keys, and is no part of the config's file.
func (c *Config) AddRule(name string, data *yaml.Node) { c.addShorthand(name, data, nil) }

func (c *Config) addShorthand(name string, data *yaml.Node, path yamlnode.Path) {
	rule, errs := shorthand(data, path)
	rule.Name = name
	c.Spec.Rules = append(c.Spec.Rules, rule)
	c.Errors = append(c.Errors, errs...)
}

// Validate checks the values that a command line may set after decoding.
func (c *Config) Validate() []*FieldError {
	if namespace := c.Spec.DefaultNamespace; namespace != "" && len(content.IsDNS1123Label(namespace)) > 0 {
		return []*FieldError{{yamlnode.Keys("spec", "defaultNamespace"), phrase.Quote(namespace) +
			" cannot be a namespace's name; use at most 63 lower-case letters, digits and inner hyphens"}}
	}
	return nil
}

// RulePath is where the rule at an index stands. A shorthand's rule stands nowhere.
func (c *Config) RulePath(i int) yamlnode.Path {
	if i >= c.written {
		return nil
	}
	return yamlnode.Keys("spec", "rules").Index(i)
}

// IsOfAddedRule reports whether a path of a PodMetadata is that of a rule from [Config.AddRule], or is below it.
func (c *Config) IsOfAddedRule(path yamlnode.Path) bool { return c.Kind == Kind && c.inShorthand(path) }

// inShorthand tells the paths of a shorthand's rule, which start at the rule, from those that start at the config's root.
func (c *Config) inShorthand(path yamlnode.Path) bool {
	return len(c.Spec.Rules) > c.written && (len(path) == 0 || !slices.Contains([]string{"metadata", "spec", "data"}, path[0].Key))
}

// Locate returns the position of a path in the config's file, or 0 if that is not known. It returns no path for one that is
// below a shorthand's rule, which the file does not spell out.
func (c *Config) Locate(path yamlnode.Path) (written yamlnode.Path, line, column int) {
	if c.inShorthand(path) || len(path) > 0 && yamlnode.Get(c.root, path[0].Key) == nil {
		path = nil
	}
	if c.Line != nil {
		line, column = c.lines.At(c.root, path)
		line = c.Line(line)
	}
	return path, line, column
}
