package check

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

// Literals checks the keys and values that a rule spells out, once, however many pods it selects.
// It needs no input, so it also runs when the config or the input cannot be used.
func Literals(r *rule.Rule, h *host.Host, selected []*rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, literal := range r.Values {
		report := func(f finding.Finding, value, reason string) {
			f.Rule, f.Location = r.DisplayName, r.Locate(literal.Map.String(), literal.Name)
			f.Message = fmt.Sprintf("%s sets %s to %s, but %s", r, literal.Key, value, reason)
			findings = append(findings, f)
		}
		switch {
		case literal.Null:
			report(finding.Finding{Check: config.InvalidValue, FixedSeverity: true}, "null",
				"null is no value; to take the key away, list it under remove, and quote a value that starts with # or is the word null")
		case h.RewritesValues() && literal.Number && !known.Numeric(literal.Key):
			report(finding.Finding{Check: config.UnquotedValue}, literal.Text,
				"that may not be what was typed: kustomize rewrites unquoted numbers (1.10 to 1.1) before podmeta sees them; put the value in quotes")
		case h.RewritesValues() && isMidnight(literal.Text):
			report(finding.Finding{Check: config.UnquotedValue}, literal.Text,
				"that is what kustomize makes of an unquoted date; put the date in quotes or, if the timestamp is meant, lower unquoted-value under checks")
		}
		for _, p := range problemsOf(literal.Key, literal.Text) {
			if !literal.Null || p.check == config.InvalidKey {
				report(finding.Finding{Check: p.check}, phrase.Quote(literal.Text), p.reason)
			}
		}
	}
	if findings != nil {
		levels := levelsOf(r, selected)
		for i := range findings {
			findings[i].RuleLevels = levels
		}
	}
	return findings
}

// levelsOf lists the different severities that are asked for on the pods that a rule selects.
func levelsOf(r *rule.Rule, selected []*rule.Outcome) []config.Levels {
	if len(selected) == 0 {
		return []config.Levels{r.Checks}
	}
	var all []config.Levels
	for _, o := range selected {
		levels := o.Levels()
		if !slices.ContainsFunc(all, func(seen config.Levels) bool { return maps.Equal(seen, levels) }) {
			all = append(all, levels)
		}
	}
	return all
}

// isMidnight recognises a rewritten date. It arrives as a string, so only its form gives it away.
func isMidnight(text string) bool {
	_, err := time.Parse(time.DateOnly+"T00:00:00Z", text)
	return err == nil
}
