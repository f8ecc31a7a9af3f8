package engine

import (
	"cmp"
	"maps"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
)

// settings is what a run's configs say apart from their rules and declarations. Where they differ, a later one wins.
type settings struct {
	config.Spec
	// owner is the config whose name generated policies record: the first that asks for any.
	owner *config.Config
	// names has those of all configs. Flags alone are no config.
	names []string
}

func combine(configs []*config.Config) settings {
	s := settings{Spec: config.Spec{Checks: config.Levels{}}}
	for _, c := range configs {
		// No config can turn another's check into an edit.
		if s.Mode != config.Check {
			s.Mode = c.Spec.Mode
		}
		s.DefaultNamespace = cmp.Or(c.Spec.DefaultNamespace, s.DefaultNamespace)
		s.Verbose = s.Verbose || c.Spec.Verbose
		s.Admission = cmp.Or(c.Spec.Admission, s.Admission)
		maps.Copy(s.Checks, c.Spec.Checks)
		if c.Kind != "" {
			s.names = append(s.names, c.Metadata.Name)
		}
		if s.owner == nil && c.Spec.Admission != nil {
			s.owner = c
		}
	}
	s.owner = cmp.Or(s.owner, configs[0])
	return s
}

func (s settings) grader() finding.Grader {
	return finding.Grader{Levels: s.Checks, Strict: s.Mode == config.Check}
}
