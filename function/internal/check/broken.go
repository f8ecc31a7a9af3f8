package check

import (
	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

// brokenTemplate reports a map that cannot be read. If no rule needs that map, the run can go on.
func brokenTemplate(_ *Context, o *rule.Outcome) []finding.Finding {
	if o.Err == nil {
		return nil
	}
	return []finding.Finding{{Check: config.InvalidInput, Preexisting: o.Status != rule.Unreadable, Location: o.Err.Location, Message: o.Err.Reason}}
}
