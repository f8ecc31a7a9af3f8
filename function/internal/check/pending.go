package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
)

// pendingChanges reports, in check mode, that a template has edits due.
func pendingChanges(c *Context, o *rule.Outcome) []finding.Finding {
	if c.Spec.Mode != config.Check || !o.IsEdited() {
		return nil
	}
	edits, also := o.AllEdits(), ""
	if more := edits[1:]; len(more) > 0 {
		var keys []string
		for _, change := range more[:min(len(more), phrase.Named)] {
			keys = append(keys, change.String())
		}
		also = fmt.Sprintf(", as are changes to %s", phrase.Few(keys, len(more)))
	}
	advice := finding.RunInject
	if edits[0].Rule.Config.Kind == "" {
		// The rule is from flags, which have no mode.
		advice = "run podmeta inject and commit the result"
	}
	return []finding.Finding{o.AboutChange(config.PendingChange, edits[0], ", and that is still due"+also+"; "+advice)}
}

// eachChange gives an info for each key that changes, if the config is verbose.
func eachChange(c *Context, o *rule.Outcome) []finding.Finding {
	if !c.Spec.Verbose {
		return nil
	}
	var findings []finding.Finding
	for _, change := range o.Changes {
		from := ""
		if change.Source != nil && change.Source.Computed != nil {
			from = ", from " + change.Source.String()
		}
		findings = append(findings, o.AboutChange(config.Change, change, from))
	}
	return findings
}
