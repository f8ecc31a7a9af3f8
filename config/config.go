package config

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Example is a small config on one line, for messages.
const Example = "{apiVersion: " + APIVersion + ", kind: " + Kind + ", metadata: {name: team}, " +
	"spec: {rules: [{selectors: [{kind: Deployment}], labels: {team: web}}]}}"

// Config is a decoded config that remembers where it came from. The zero Config has no rules and no faults.
type Config struct {
	PodMetadata
	// Faults holds what made parts of the config unreadable. The rest is decoded all the same.
	Faults []Fault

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
	c := &Config{root: root}
	apiVersion, kind := yamlnode.Text(root, "apiVersion"), yamlnode.Text(root, "kind")
	switch {
	case yamlnode.IsNull(root):
	case apiVersion == APIVersion && kind == Kind:
		c.Faults = Decode(root, &c.PodMetadata)
		c.written = len(c.Spec.Rules)
	case apiVersion == "v1" && kind == "ConfigMap":
		c.APIVersion, c.Kind = apiVersion, kind
		// A ConfigMap's metadata is the host's business.
		_ = Decode(yamlnode.Get(root, "metadata"), &c.Metadata)
		c.addShorthand("", yamlnode.Get(root, "data"), yamlnode.Keys("data"))
	default:
		c.Faults = []Fault{{Reason: fmt.Sprintf(
			"the config must be a %s %s or a v1 ConfigMap, but its apiVersion is %q and its kind is %q",
			APIVersion, Kind, apiVersion, kind)}}
	}
	return c
}

// AddRule appends a rule that is given in the shorthand's keys.
func (c *Config) AddRule(name string, data *yaml.Node) { c.addShorthand(name, data, nil) }

func (c *Config) addShorthand(name string, data *yaml.Node, path yamlnode.Path) {
	rule, faults := shorthand(data, path)
	rule.Name = name
	c.Spec.Rules = append(c.Spec.Rules, rule)
	c.Faults = append(c.Faults, faults...)
}

// Validate checks the values that a command line may set after decoding.
func (c *Config) Validate() []Fault {
	if namespace := c.Spec.DefaultNamespace; namespace != "" && len(content.IsDNS1123Label(namespace)) > 0 {
		return []Fault{{yamlnode.Keys("spec", "defaultNamespace"), finding.Quote(namespace) +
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

// Place locates a path of the config.
func (c *Config) Place(path yamlnode.Path) finding.Place {
	if c.Kind == "" {
		return finding.Place{File: c.File}
	}
	if len(path) > 0 && yamlnode.Get(c.root, path[0].Key) == nil {
		// The path is below a shorthand's rule.
		path = nil
	}
	place := finding.Place{Path: path, File: c.File, Resource: &yaml.ResourceIdentifier{
		TypeMeta: yaml.TypeMeta{APIVersion: c.APIVersion, Kind: c.Kind},
		NameMeta: yaml.NameMeta{Name: cmp.Or(c.Metadata.Name, finding.Unnamed), Namespace: c.Metadata.Namespace},
	}}
	if c.Line != nil {
		place.Line = c.Line(c.lines.Of(c.root, path))
	}
	return place
}
