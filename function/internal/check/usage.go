package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// ruleUsage says for each rule what it selected, which of its parts matched nothing, and what is wrong with its values.
func ruleUsage(c *Context) []finding.Finding {
	var findings []finding.Finding
	for _, usage := range c.Rules.Usage(c.Outcomes) {
		r := usage.Rule
		findings = append(findings, finding.Finding{
			Check: config.Summary, Rule: r.DisplayName, Location: r.Locate(),
			Message: fmt.Sprintf("%s selects %s and has changes for %d", r, phrase.Count(len(usage.Selected), "pod template"), usage.Changed),
		})
		for _, miss := range usage.Misses {
			findings = append(findings, finding.Finding{
				Check: config.NoMatch, Rule: r.DisplayName, RuleLevels: []config.Levels{r.Checks},
				Location: finding.InConfig(r.Config, miss.Path), Message: miss.Message,
			})
		}
		findings = append(findings, Literals(r, c.Index.Host, usage.Selected)...)
	}
	return findings
}

// misspeltPaths reports the declared components that find no pods, seemingly because of a typo.
func misspeltPaths(c *Context) []finding.Finding {
	var findings []finding.Finding
	for _, miss := range workload.Misspelt(c.Workloads) {
		findings = append(findings, finding.Finding{Check: config.NoMatch, Message: miss.Error(), Location: finding.InConfig(miss.Config, miss.Path)})
	}
	return findings
}
