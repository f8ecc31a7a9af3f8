package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// keysAndValues checks what a template gets from the input, and what it had. Literals checks what a rule spells out.
func keysAndValues(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, c := range o.Changes {
		switch {
		case !c.Has:
		case o.Component.NonEmpty && (c.Name == "" || c.New == ""):
			f := o.AboutChange(config.EmptyValue, c, emptyStopsOperator(o))
			f.FixedSeverity = true
			findings = append(findings, f)
		case c.Source != nil && !c.Source.Unquoted:
			findings = append(findings, takenValue(o, c)...)
		}
	}
	for key, value := range o.Before().All() {
		if _, changed := o.Change(key); !changed && !meta.IsBookkeeping(key.Name) {
			findings = append(findings, asItStands(o, key, value)...)
		}
	}
	return findings
}

// takenValue checks a value that is propagated or computed.
func takenValue(o *rule.Outcome, c rule.Change) []finding.Finding {
	var findings []finding.Finding
	for _, p := range problemsOf(c.Key, c.New, true) {
		computed := c.Source.Computed
		switch {
		case computed == nil:
		case p.check == config.InvalidKey:
			// Literals reports a key that the rule spells out, once.
			continue
		case p.check == config.InvalidValue && !computed.Fit:
			p.reason += ", or add fit: true to make it valid"
		case p.check == config.EmptyValue:
			p.reason = "the value is empty; correct it there, or turn empty-value off under checks in a config"
		}
		f := o.AboutChange(p.check, c, fmt.Sprintf(", from %s, but %s", c.Source, p.reason))
		f.Severity = p.severity
		findings = append(findings, f)
	}
	return findings
}

func emptyStopsOperator(o *rule.Outcome) string {
	return fmt.Sprintf(", but the operator stops reconciling this %s if it has an empty key or value; give both", o.Resource.Kind)
}

func asItStands(o *rule.Outcome, key meta.Key, value string) []finding.Finding {
	var findings []finding.Finding
	report := func(f finding.Finding, text string) {
		f.Preexisting, f.Location, f.Message = true, o.Locate(key), fmt.Sprintf("%s of %s is %s", key, o.Pods(), text)
		findings = append(findings, f)
	}
	switch flaw := o.Flaws[key]; {
	case o.Resource.IsCiphertext(value), flaw == workload.Null && o.IsOverride():
		// The value cannot be read, or is an override's way to take the key away.
		return nil
	case flaw == workload.Nested:
		report(finding.Finding{Check: config.InvalidValue}, fmt.Sprintf(
			"a map or a list, but %s are flat, so the API server refuses it; check its indentation", key.Map))
	case flaw == workload.Null:
		report(finding.Finding{Check: config.InvalidValue}, "null, which is no value; give it one, or take the key away")
	case flaw == workload.Unquoted:
		report(finding.Finding{Check: config.UnquotedValue}, "not a string, so the API server refuses it; put the value in quotes")
	case flaw == workload.UnquotedKey:
		report(finding.Finding{Check: config.UnquotedValue}, "a boolean or a number to kubectl, which would send another key; put the key in quotes")
	}
	for _, p := range problemsOf(key, value, false) {
		switch {
		case o.Flaws[key].IsOfValue() && p.check != config.InvalidKey:
		case o.Component.NonEmpty && p.check == config.EmptyValue:
			report(finding.Finding{Check: p.check, FixedSeverity: true}, "empty"+emptyStopsOperator(o))
		default:
			report(finding.Finding{Check: p.check}, phrase.Quote(value)+", but "+p.reason)
		}
	}
	return findings
}
