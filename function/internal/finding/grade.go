package finding

import (
	"cmp"
	"slices"

	"podmeta.dev/podmeta/config"
)

// Grader gives findings the severities that a config asks for.
type Grader struct {
	// Levels is the config's own. A rule's take precedence.
	Levels config.Levels
	// Strict gives preexisting faults their full severity.
	Strict bool
}

// Grade sets each finding's severity, and drops those that are off.
func (g Grader) Grade(findings []Finding) []Finding {
	for i := range findings {
		findings[i].Severity = g.Severity(&findings[i])
	}
	return slices.DeleteFunc(findings, func(f Finding) bool { return f.Severity == config.Off })
}

// Severity is the highest that a finding has for any of the pods that it is about.
func (g Grader) Severity(f *Finding) config.Severity {
	definition, _ := f.Check.Definition()
	severity := cmp.Or(f.Severity, definition.Default)
	if !f.FixedSeverity {
		general := cmp.Or(g.Levels[f.Check], severity)
		severity = general
		for i, levels := range f.RuleLevels {
			if level := cmp.Or(levels[f.Check], general); i == 0 || level.Rank() > severity.Rank() {
				severity = level
			}
		}
	}
	if f.Preexisting && !g.Strict && severity == config.Error {
		return config.Warning
	}
	return severity
}
