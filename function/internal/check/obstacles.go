package check

import (
	"fmt"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

// obstacles reports what kept the rules from being carried out.
func obstacles(_ *Context, o *rule.Outcome) []finding.Finding {
	if o.Obstacles == nil {
		return nil
	}
	var findings []finding.Finding
	for _, c := range o.Obstacles.Conflicts {
		findings = append(findings, finding.Finding{
			Check: config.Conflict, Rule: c.Rule.DisplayName, Location: o.Locate(c.Key), Current: &c.Old, Proposed: &c.New,
			Message: fmt.Sprintf("%s of %s is %s, but %s wants %s and says onConflict: fail; make them agree, or choose overwrite or keep",
				c.Key, o.Pods(), phrase.Quote(c.Old), c.Rule, phrase.Quote(c.New)),
		})
	}
	for _, c := range o.Obstacles.Unquoted {
		findings = append(findings, finding.Finding{
			Check: config.UnquotedValue, Rule: c.Rule.DisplayName, Location: o.Locate(c.Key),
			Message: fmt.Sprintf("%s would copy %s from %s, where it is not a string, so a host may have rewritten it; quote it there",
				c.Rule, c.Key, c.Source),
		})
	}
	for _, missing := range o.Obstacles.NoSources {
		findings = append(findings, finding.Finding{
			Check: config.NoSource, Rule: missing.Rule.DisplayName, Location: o.Resource.Locate(o.Path), Message: missing.Message,
		})
	}
	for _, u := range o.Obstacles.Unsupported {
		findings = append(findings, unsupported(o, u))
	}
	for _, m := range meta.Maps {
		if o.Obstacles.NoRoute[m] != nil {
			findings = append(findings, unreachable(o, m))
		}
	}
	return findings
}

func unsupported(o *rule.Outcome, u rule.Unsupported) finding.Finding {
	return finding.Finding{
		Check: config.InvalidConfig, Rule: u.Rule.DisplayName, Location: o.LocateMap(u.Map),
		Message: fmt.Sprintf("only an admission policy reaches the %s of %s, and a policy cannot %s; in %s, %s", u.Map, o.Pods(), u.What, u.Rule, u.Fix),
	}
}

func unreachable(o *rule.Outcome, m meta.Map) finding.Finding {
	r := o.Obstacles.NoRoute[m]
	f := finding.Finding{Check: config.Unreachable, Rule: r.DisplayName, Location: o.LocateMap(m)}
	if o.Obstacles.Named[m] {
		f.Severity = config.Error
	}
	f.Message = fmt.Sprintf("%s have no field for %s, so %s does not reach them; %s", o.Pods(), m, r, wayToReach(o, m))
	if note := o.Component.Note; note != "" {
		f.Message += ". " + strings.TrimSuffix(note, ".")
	}
	return f
}

func wayToReach(o *rule.Outcome, m meta.Map) string {
	exclude := fmt.Sprintf("exclude {kind: %s, component: %s}", o.Resource.Kind, o.Component.Name)
	switch {
	case o.Component.PodSelector != "":
		return "set spec.admission to generate a policy that does, or " + exclude
	case o.Component.PartOf != "":
		return fmt.Sprintf("select the component %s too, which includes them", o.Component.PartOf)
	case o.Component.HasField(m):
		return fmt.Sprintf("podmeta never creates %s, so add it yourself, or %s", o.Path, exclude)
	default:
		return "declare a field, or a podSelector for spec.admission, under workloads, or " + exclude
	}
}
