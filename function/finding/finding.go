// Package finding names what podmeta can report: the checks, their severities and the findings themselves.
package finding

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Finding is one thing to tell the user.
type Finding struct {
	Check Check
	// Severity, until the finding is graded, is set only where it differs from the check's default.
	Severity Severity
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
	Levels []Levels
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
	if f.Old && !g.Strict && f.Severity == Error {
		f.Severity = Warning
	}
	return f
}

// IsError reports whether a graded finding fails the run.
func (f Finding) IsError() bool { return f.Severity == Error }

// Named is how many objects or keys a message names before it only counts.
const Named = 3

// Few lists the first few of a number of names.
func Few(names []string, total int) string {
	names = names[:min(len(names), Named)]
	text := strings.Join(names, ", ")
	if total > len(names) {
		text += fmt.Sprintf(" and %d more", total-len(names))
	}
	return text
}

// Count writes a number with its noun: 1 pod template, 2 pod templates.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Quote quotes a user's text, cut short if it is long.
func Quote(text string) string {
	const longest = 100
	if len(text) > longest {
		return fmt.Sprintf("%.*q... (%d bytes)", longest, text, len(text))
	}
	return strconv.Quote(text)
}
