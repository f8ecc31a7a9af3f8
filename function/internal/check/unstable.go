package check

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// unstableRules reports rules that would fail, or do more, if they ran again on their own result.
func unstableRules(c *Context, o *rule.Outcome) []finding.Finding {
	second := o.Rerun
	if second == nil || c.firstFailure(o) != nil {
		return nil
	}
	f := finding.Finding{Check: config.UnstableRules, Location: o.Resource.Locate(o.Path)}
	var what string
	switch failure, edits := c.firstFailure(second), second.AllEdits(); {
	case failure != nil:
		f.Rule, f.Location = failure.Rule, failure.Location
		what = fmt.Sprintf("fail (%s)", failure.Message)
	case len(edits) > 0:
		f.Rule, f.Location = edits[0].Rule.DisplayName, o.Locate(edits[0].Key)
		what = fmt.Sprintf("change it again (%s)", o.Describe(edits[0]))
	case slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return !o.DeferredIn(m).Equal(second.DeferredIn(m)) }):
		what = "change the admission policy for " + o.Pods()
	default:
		return nil
	}
	f.Message = fmt.Sprintf("a second run on this output would %s; a rule must not select by, "+
		"propagate from or conflict with a key that the rules change", what)
	return []finding.Finding{f}
}

// firstFailure returns the first finding by which the rules themselves would fail on a template, or nil.
func (c *Context) firstFailure(o *rule.Outcome) *finding.Finding {
	for _, f := range slices.Concat(brokenTemplate(c, o), obstacles(c, o)) {
		if f = o.Attribute(f); c.Grader.Severity(&f) == config.Error {
			return &f
		}
	}
	return nil
}
