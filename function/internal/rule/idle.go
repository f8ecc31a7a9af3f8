package rule

import (
	"podmeta.dev/podmeta/config"
)

// Idle reports a config, or a rule, that has nothing to do. In check mode, selecting pods is enough: they get checked.
func (s *Set) Idle() []config.Fault {
	if s.config.Spec.Mode == config.Check {
		return nil
	}
	var faults []config.Fault
	acts := false
	for _, r := range s.Rules {
		if r.acts() {
			acts = true
		} else if len(r.Checks) == 0 {
			faults = append(faults, config.Fault{
				Path:   r.Path,
				Reason: r.String() + " has nothing to do; give it labels, annotations, remove, propagate, require or checks",
			})
		}
	}
	if acts {
		return faults
	}
	what := "the config has nothing to do"
	if s.config.Kind == "" && s.survey {
		what = "there is no config"
	}
	return []config.Fault{{Reason: what + "; use one such as " + config.Example + ", or the shorthand label.team=web kind=Deployment"}}
}

func (r *Rule) acts() bool {
	return len(r.Literals)+len(r.Propagate) > 0 || !r.Remove.IsEmpty() || !r.Require.IsEmpty()
}
