package admission

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cluster"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
)

// ClusterRules picks out the rules with scope: cluster.
func ClusterRules(rules []*rule.Rule) []*rule.Rule {
	return slices.DeleteFunc(slices.Clone(rules), func(r *rule.Rule) bool { return r.Scope != config.Cluster })
}

// ClusterRequest asks for the one policy that carries out the rules with scope: cluster. It is named after the config
// of the first. There is no request if there is no such rule, or if there are findings, each an invalid-config.
func ClusterRequest(rules []*rule.Rule) ([]Request, []finding.Finding) {
	if rules = ClusterRules(rules); len(rules) == 0 {
		return nil, nil
	}
	spec, findings := cluster.Spec(rules)
	if findings != nil {
		return nil, findings
	}
	first := rules[0]
	from := origin{config: first.Config.Metadata.Name, scope: string(config.Cluster)}
	return []Request{{
		origin: from, name: policyName(from.scope+"-"+from.config, fmt.Sprintf("%q", from.config)), spec: spec,
		subject: "the rules with scope: cluster", about: finding.Finding{Rule: first.DisplayName, Location: first.Locate("scope")},
	}}, nil
}
