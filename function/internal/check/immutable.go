package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

func immutableTemplate(_ *Context, o *rule.Outcome) []finding.Finding {
	// A resource with only a generateName is new each time.
	if !o.Component.Immutable || !o.IsEdited() || o.Resource.Name == "" {
		return nil
	}
	kind, exception := o.ImmutableKind(), ""
	if kind == "Job" && (o.Resource.Group == "batch" || o.Resource.Kind != kind) {
		exception = ", unless it is suspended and has never started"
	}
	return []finding.Finding{{
		Check: config.ImmutableTemplate, Location: o.Resource.Locate(o.Path), Rule: o.Changes[0].Rule.DisplayName,
		Message: fmt.Sprintf("its pod template changes, which the API server refuses once the %s exists%s; "+
			"if this one does, delete it first or give it a new name", kind, exception),
	}}
}
