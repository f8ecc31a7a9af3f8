package rule

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
)

// NoOpErrors reports a config, or a rule, that has nothing to do. It is not for check mode, in which selecting pods is
// enough to have them checked.
func (s *Set) NoOpErrors() []finding.Finding {
	if !slices.ContainsFunc(s.Rules, (*Rule).acts) {
		c, what := s.Rules[0].Config, "the config has nothing to do"
		if c.Kind == "" && s.IsDefault {
			what = "there is no config"
		}
		return finding.OfConfigErrors(c, &config.FieldError{
			Reason: what + "; use one such as " + config.Example + ", or the shorthand label.team=web kind=Deployment",
		})
	}
	var findings []finding.Finding
	for _, r := range s.Rules {
		if !r.acts() && len(r.Checks) == 0 {
			findings = append(findings, finding.OfConfigErrors(r.Config, &config.FieldError{
				Path:   r.Path,
				Reason: r.String() + " has nothing to do; give it labels, annotations, remove, propagate, require or checks",
			})...)
		}
	}
	return findings
}

func (r *Rule) acts() bool { return r.edits() || !r.Require.IsEmpty() }

func (r *Rule) edits() bool { return len(r.Values)+len(r.Propagate) > 0 || !r.Remove.IsEmpty() }
