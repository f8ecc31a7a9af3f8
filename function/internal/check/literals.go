package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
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
		computed := literal.Computed
		if computed != nil {
			for _, p := range keyProblems(literal.Key) {
				report(finding.Finding{Check: p.check}, "a computed value", p.reason)
			}
			literal.Value = *cmp.Or(computed.Default, &config.Value{})
		}
		if reason := rewritten(literal); reason != "" && h.RewritesValues() {
			report(finding.Finding{Check: config.UnquotedValue}, literal.Text, reason)
		}
		if computed != nil {
			continue
		}
		if literal.Null {
			report(finding.Finding{Check: config.InvalidValue, FixedSeverity: true}, "null",
				"null is no value; to take the key away, list it under remove, and quote a value that starts with # or is the word null")
		}
		for _, p := range literalProblems(literal) {
			report(finding.Finding{Check: p.check, Severity: p.severity}, phrase.Quote(literal.Text), p.reason)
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

// rewritten says why a value that came through kustomize may not be what was typed. It is "" if it must be.
func rewritten(literal rule.Value) string {
	switch {
	case literal.Number && !known.Numeric(literal.Key):
		return "that may not be what was typed: kustomize rewrites unquoted numbers (1.10 to 1.1) before podmeta sees them; put the value in quotes"
	case isMidnight(literal.Text):
		return "that is what kustomize makes of an unquoted date; put the date in quotes or, if the timestamp is meant, lower unquoted-value under checks in a config"
	}
	return ""
}

func literalProblems(literal rule.Value) []problem {
	if literal.Null {
		return keyProblems(literal.Key)
	}
	problems := problemsOf(literal.Key, literal.Text, true)
	if !strings.Contains(literal.Text, "{name}") || meta.Placeholder(literal.Text) != "" {
		return problems
	}
	const hint = "{name} is not expanded in a value; for the workload's name, write {field: metadata.name}"
	if i := slices.IndexFunc(problems, func(p problem) bool { return p.check == config.InvalidValue }); i >= 0 {
		problems[i].reason = "the API server refuses braces in a label, and " + hint
		return problems
	}
	return append(problems, problem{check: config.Placeholder, reason: hint})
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
