package check

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

func immutableTemplate(_ *Context, o *rule.Outcome) []finding.Finding {
	// A resource with only a generateName is new each time.
	if !o.Component.Immutable || !o.IsEdited() || o.Resource.Name == "" {
		return nil
	}
	message := fmt.Sprintf("its pod template changes, which the API server refuses once the %s exists", o.Resource.Kind)
	switch {
	case o.Resource.GroupKind() == workload.GroupKind{Group: "batch", Kind: "Job"}:
		message += ", unless it is suspended and has never started; if this one does, delete it first or give it a new name"
	case o.Component.Name == workload.MainComponent:
		message += "; if this one does, delete it first or give it a new name"
	default:
		message = fmt.Sprintf("the template of %s changes, which is refused once what runs them exists; if that does, delete it first or give it a new name", o.Pods())
	}
	return []finding.Finding{{Check: config.ImmutableTemplate, Location: o.Resource.Locate(o.Path), Rule: o.Changes[0].Rule.DisplayName, Message: message}}
}
