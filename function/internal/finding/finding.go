// Package finding holds what podmeta has to tell the user.
package finding

import (
	"cmp"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Finding is one thing to tell the user.
type Finding struct {
	Check config.CheckID
	// Severity, until the finding is graded, is set only where it differs from the check's default.
	Severity config.Severity
	// Firm findings cannot be lowered. Old ones are about a fault that the input already had.
	Firm, Old bool

	// Message stands alone: what is wrong, what follows from it, and the fix.
	Message string
	Rule    string
	Place
	// Current and Proposed are the values of a key that changes; nil where it is absent.
	Current, Proposed *string
}

// Place is where a finding is. Any part may be unknown.
type Place struct {
	Resource *yaml.ResourceIdentifier
	Path     yamlnode.Path
	File     string
	// Index is the document's position in its file, and Line counts from 1.
	Index, Line int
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

// Grading turns a finding's default severity into the one that a config asks for.
type Grading struct {
	// Levels are in rising order of precedence.
	Levels []config.Levels
	// Strict gives old faults their full severity.
	Strict bool
}

// Grade returns the finding with its final severity.
func (g Grading) Grade(f Finding) Finding {
	definition, _ := f.Check.Definition()
	f.Severity = cmp.Or(f.Severity, definition.Default)
	for _, levels := range g.Levels {
		if level, ok := levels[f.Check]; ok && !f.Firm {
			f.Severity = level
		}
	}
	if f.Old && !g.Strict && f.Severity == config.Error {
		f.Severity = config.Warning
	}
	return f
}

// IsError reports whether a graded finding fails the run.
func (f Finding) IsError() bool { return f.Severity == config.Error }

// InConfig locates a path of a config.
func InConfig(c *config.Config, path yamlnode.Path) Place {
	place := Place{File: c.File}
	if c.Kind != "" {
		place.Path, place.Line = c.Locate(path)
		place.Resource = &yaml.ResourceIdentifier{
			TypeMeta: yaml.TypeMeta{APIVersion: c.APIVersion, Kind: c.Kind},
			NameMeta: yaml.NameMeta{Name: cmp.Or(c.Metadata.Name, Unnamed), Namespace: c.Metadata.Namespace},
		}
	}
	return place
}
