package check

import (
	"fmt"
	"time"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/check/known"
	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/rule"
)

// Literals checks the keys and values that a rule spells out, once, however many pods get them.
// The findings are not graded yet.
func Literals(r *rule.Rule, c *config.Config, underKustomize bool) []finding.Finding {
	var findings []finding.Finding
	for _, literal := range r.Literals {
		report := func(f finding.Finding, value, reason string) {
			f.Place = c.Place(r.Path.Key(literal.Map.String(), literal.Name))
			f.Message = fmt.Sprintf("%s sets %s to %s, but %s", r, literal.Key, value, reason)
			findings = append(findings, f)
		}
		rewritten := underKustomize && mayBeRewritten(literal)
		switch {
		case literal.Null:
			report(finding.Finding{Check: finding.InvalidValue, Firm: true}, "null",
				"null is no value; to take the key away, list it under remove, and quote a value that starts with # or is the word null")
		case rewritten:
			report(finding.Finding{Check: finding.UnquotedValue}, literal.Text,
				"that may not be what was typed: kustomize rewrites unquoted numbers and dates (1.10 to 1.1) before podmeta sees them; put the value in quotes")
		}
		for _, p := range problemsOf(literal.Key, literal.Text) {
			if !literal.Null || p.check == finding.InvalidKey {
				report(finding.Finding{Check: p.check}, finding.Quote(literal.Text), p.reason)
			}
		}
	}
	return findings
}

func mayBeRewritten(literal rule.Literal) bool {
	if literal.Number {
		return !known.Numeric(literal.Key)
	}
	// A date arrives as a string, so nothing but its form gives it away.
	_, err := time.Parse(time.DateOnly+"T00:00:00Z", literal.Text)
	return err == nil
}
