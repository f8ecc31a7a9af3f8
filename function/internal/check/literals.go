package check

import (
	"fmt"
	"time"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

// Literals checks the keys and values that a rule spells out, once, however many pods get them.
// The findings are not graded yet.
func Literals(r *rule.Rule, c *config.Config, underKustomize bool) []finding.Finding {
	var findings []finding.Finding
	for _, literal := range r.Literals {
		report := func(f finding.Finding, value, reason string) {
			f.Place = finding.InConfig(c, r.Path.Key(literal.Map.String(), literal.Name))
			f.Message = fmt.Sprintf("%s sets %s to %s, but %s", r, literal.Key, value, reason)
			findings = append(findings, f)
		}
		switch {
		case literal.Null:
			report(finding.Finding{Check: config.InvalidValue, Firm: true}, "null",
				"null is no value; to take the key away, list it under remove, and quote a value that starts with # or is the word null")
		case underKustomize && literal.Number && !known.Numeric(literal.Key):
			report(finding.Finding{Check: config.UnquotedValue}, literal.Text,
				"that may not be what was typed: kustomize rewrites unquoted numbers (1.10 to 1.1) before podmeta sees them; put the value in quotes")
		case underKustomize && isMidnight(literal.Text):
			report(finding.Finding{Check: config.UnquotedValue}, literal.Text,
				"that is what kustomize makes of an unquoted date; put the date in quotes or, if the timestamp is meant, lower unquoted-value under checks")
		}
		for _, p := range problemsOf(literal.Key, literal.Text) {
			if !literal.Null || p.check == config.InvalidKey {
				report(finding.Finding{Check: p.check}, phrase.Quote(literal.Text), p.reason)
			}
		}
	}
	return findings
}

// isMidnight recognises a rewritten date. It arrives as a string, so nothing but its form gives it away.
func isMidnight(text string) bool {
	_, err := time.Parse(time.DateOnly+"T00:00:00Z", text)
	return err == nil
}
