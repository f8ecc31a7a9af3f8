package check

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

func unknownWorkload(_ *Context, o *rule.Outcome) []finding.Finding {
	message := fmt.Sprintf("%s looks like a pod template, but podmeta does not know this kind and left it as it is; "+
		"to edit it, %s", o.Path, howToName(o))
	if field := o.Component.PodField; field != nil {
		where := ""
		if field.InCRD {
			where = " in its CRD"
		}
		message = fmt.Sprintf("%s%s suggests that it makes pods, but podmeta does not know this kind and left it as it is; "+
			"to reach them, %sdeclare the kind under workloads or give the rule %s, or else exclude {kind: %s}",
			field.Path, where, inConfig(o.Rules...), clusterScope(slices.ContainsFunc(o.Rules, overwritesLabels)), o.Resource.Kind)
	}
	return []finding.Finding{{Check: config.UnknownWorkload, Location: o.Resource.Locate(o.Path), Message: message}}
}

func howToName(o *rule.Outcome) string {
	if inConfig(o.Rules...) != "" {
		return fmt.Sprintf("select the kind by name, as --kind %s does, or declare it under workloads in a PodMetadata config", o.Resource.Kind)
	}
	return fmt.Sprintf("add the selector {kind: %s} or declare the kind under workloads, or else exclude it", o.Resource.Kind)
}
