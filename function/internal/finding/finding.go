// Package finding holds what podmeta has to tell the user: the findings, their severities and order, and the formats
// in which they are written.
package finding

import (
	"cmp"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Finding is one thing to tell the user.
type Finding struct {
	Check config.CheckID
	// Severity, until the finding is graded, is set only where it differs from the check's default.
	Severity config.Severity
	// FixedSeverity is set if no config may lower it.
	FixedSeverity bool
	// Preexisting is set if the input already had the fault.
	Preexisting bool
	// RuleLevels holds, for each set of pods that the finding is about, the severities that their rules ask for.
	RuleLevels []config.Levels

	// Message stands alone: what is wrong, what follows from it, and the fix.
	Message string
	Rule    string
	Location
	// Current and Proposed are the values of a key that changes; nil where it is absent.
	Current, Proposed *string
}

// IsError reports whether a graded finding fails the run.
func (f Finding) IsError() bool { return f.Severity == config.Error }

// Location is where a finding is. Any part may be unknown.
type Location struct {
	Resource *yaml.ResourceIdentifier
	Path     yamlnode.Path
	File     string
	// Index is the document's position in its file.
	Index int
	manifest.Position
	// Source is the file that the resource was rendered from.
	Source string
	// Object is set while the Position is still to be looked up, which the engine does for all findings at once.
	Object *manifest.Object
}

// Unnamed stands for the name of a resource that has none.
const Unnamed = "(unnamed)"

// Name is a resource as messages name it: Kind namespace/name.
func Name(ref *yaml.ResourceIdentifier) string {
	if ref.Namespace == "" {
		return ref.Kind + " " + ref.Name
	}
	return ref.Kind + " " + ref.Namespace + "/" + ref.Name
}

// InConfig locates a path of a config. The rule that a command's flags add to it has no location.
func InConfig(c *config.Config, path yamlnode.Path) Location {
	if c.IsOfAddedRule(path) {
		return Location{}
	}
	location := Location{File: c.File}
	if c.Kind != "" {
		location.Path, location.Line, location.Column = c.Locate(path)
		location.Resource = &yaml.ResourceIdentifier{
			TypeMeta: yaml.TypeMeta{APIVersion: c.APIVersion, Kind: c.Kind},
			NameMeta: yaml.NameMeta{Name: cmp.Or(c.Metadata.Name, Unnamed), Namespace: c.Metadata.Namespace},
		}
	}
	return location
}

// OfConfigErrors reports why a config cannot be used.
func OfConfigErrors(c *config.Config, errs ...*config.FieldError) []Finding {
	findings := make([]Finding, len(errs))
	for i, err := range errs {
		findings[i] = Finding{Check: config.InvalidConfig, Message: err.Error(), Location: InConfig(c, err.Path)}
	}
	return findings
}
