package check

import (
	"fmt"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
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
		findings = append(findings, unquotedSource(o, c))
	}
	for _, missing := range o.Obstacles.NoSources {
		f := finding.Finding{Check: config.NoSource, Rule: missing.Rule.DisplayName, Location: o.Resource.Locate(o.Path), Message: missing.Message}
		if missing.Partial {
			f.Severity = config.Warning
		}
		findings = append(findings, f)
	}
	for _, unmet := range o.Obstacles.Unmet {
		findings = append(findings, missingKey(o, unmet))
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

func unquotedSource(o *rule.Outcome, c rule.Change) finding.Finding {
	problem := "it is not a string, so a host may have rewritten it; quote it there"
	if c.Source.Computed == nil && c.Source.Resource.Flaws[c.Key] == workload.Nested {
		problem = "it is a map or a list; check the indentation there"
	}
	return finding.Finding{
		Check: config.UnquotedValue, Rule: c.Rule.DisplayName, Location: o.Locate(c.Key),
		Message: fmt.Sprintf("%s would copy %s from %s, where %s", c.Rule, c.Key, c.Source, problem),
	}
}

func missingKey(o *rule.Outcome, u rule.Unmet) finding.Finding {
	f := finding.Finding{Check: config.MissingKey, Rule: u.Rule.DisplayName, Location: o.Locate(u.Key)}
	lack := fmt.Sprintf("%s have no %s, which %s requires", o.Pods(), u.Key, u.Rule)
	switch route := o.Fields[u.Map].Route; {
	case u.Pattern != "":
		f.Current = &u.Value
		f.Message = fmt.Sprintf("%s of %s is %s, but %s requires a value that matches %q; correct it in the manifest or in a rule",
			u.Key, o.Pods(), phrase.Quote(u.Value), u.Rule, u.Pattern)
	case o.Status == rule.Unreadable:
		f.Message = fmt.Sprintf("podmeta cannot read %s, so it cannot tell that they have the %s, which %s requires; correct the manifest", o.Pods(), u.Key, u.Rule)
	case o.Component.PodField != nil:
		f.Message = fmt.Sprintf("podmeta does not know this kind, so it cannot tell that %s get the %s, which %s requires; "+
			"%sdeclare the kind under workloads, or exclude {kind: %s}", o.Pods(), u.Key, u.Rule, inConfig(u.Rule), o.Resource.Kind)
	case o.Status != rule.Evaluated:
		f.Message = fmt.Sprintf("podmeta does not know this kind, so it cannot tell that %s get the %s, which %s requires; "+
			"%sadd the selector {kind: %s} or declare the kind under workloads, or else exclude it", o.Pods(), u.Key, u.Rule, inConfig(u.Rule), o.Resource.Kind)
	case route == workload.InManifest:
		f.Message = lack + "; set it in the manifest or in a rule"
	case route == workload.ByPostRenderer:
		f.Message = fmt.Sprintf("podmeta does not see the chart's pods, so it cannot tell that they have the %s, which %s requires; "+
			"set it in a rule, or %sexclude the release and check the rendered chart", u.Key, u.Rule, inConfig(u.Rule))
	case route == workload.NoRoute:
		f.Message = lack + "; " + inConfig(u.Rule) + "set it in a rule with " + clusterScope(u.Map == meta.Labels) + ", or exclude these pods, which have no field for it"
	default:
		f.Message = lack + "; " + inConfig(u.Rule) + "set it in a rule, through spec.admission, or exclude these pods, which have no field for it"
	}
	return f
}

func unsupported(o *rule.Outcome, u rule.Unsupported) finding.Finding {
	f := finding.Finding{Check: config.Unreachable, Rule: u.Rule.DisplayName, Location: o.LocateMap(u.Map)}
	if u.Named {
		f.Severity = config.Error
	}
	switch u.Route {
	case workload.ByPolicy:
		f.Check = config.InvalidConfig
		f.Message = fmt.Sprintf("only an admission policy reaches the %s of %s, and a policy cannot %s; in %s, %s", u.Map, o.Pods(), u.What, u.Rule, u.Fix)
	case workload.ByPostRenderer:
		f.Message = fmt.Sprintf("only a post-renderer reaches the chart's pods, and it cannot %s; in %s, %s, or %sexclude {kind: %s}",
			u.What, u.Rule, u.Fix, inConfig(u.Rule), o.Resource.Kind)
	default:
		f.Message = fmt.Sprintf("%s cannot %s; %s", u.Rule, u.What, u.Fix)
	}
	return f
}

func unreachable(o *rule.Outcome, m meta.Map) finding.Finding {
	r := o.Obstacles.NoRoute[m]
	f := finding.Finding{Check: config.Unreachable, Rule: r.DisplayName, Location: o.LocateMap(m)}
	if o.Obstacles.Named[m] {
		f.Severity = config.Error
	}
	f.Message = fmt.Sprintf("%s have no field for %s, so %s does not reach them; %s", o.Pods(), m, r, wayToReach(o, r, m))
	if note := o.Component.Note; note != "" {
		f.Message += ". " + strings.TrimSuffix(note, ".")
	}
	return f
}

func wayToReach(o *rule.Outcome, r *rule.Rule, m meta.Map) string {
	// The parts are quiet only while their whole is selected, so they have to go with it.
	components := strings.Join(append([]string{o.Component.Name}, o.Parts...), "|")
	exclude := fmt.Sprintf("exclude {kind: %s, component: %s}", o.Resource.Kind, components)
	switch {
	case o.Component.PodSelector != "":
		return inConfig(r) + "set spec.admission to generate a policy that does, or " + exclude
	case o.Component.PartOf != "" && o.Component.At != "":
		return fmt.Sprintf("select the component %s too, which includes them", o.Component.PartOf)
	case o.Component.HasField(m):
		return fmt.Sprintf("podmeta never creates %s, so add it yourself, or %s", o.Path, inConfig(r)+exclude)
	default:
		return inConfig(r) + "give the rule " + clusterScope(overwritesLabels(r)) + ", declare a field or a podSelector for spec.admission under workloads, or " + exclude
	}
}
