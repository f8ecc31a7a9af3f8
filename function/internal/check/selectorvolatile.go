package check

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

func volatileSelector(ctx *Context, s *podselector.Selector) []finding.Finding {
	key := volatileKey(s.Requirements())
	if key == "" {
		return nil
	}
	return aboutPods(podsBehind(ctx, s), finding.Finding{
		Check: config.VolatileSelector, Location: s.Resource.Locate(s.Path),
		Message: fmt.Sprintf("its %s uses label %q, which changes with every release of the chart, so an upgrade makes it miss the pods that are still running; select by labels that stay the same", s.Role(), key),
	})
}

// podsBehind returns the pods whose rules grade a finding about a selector, and prefers pods that have any rules. If the
// selector matches no pod of the input, the outcome stands for pods from elsewhere, and has the rules without selectors.
func podsBehind(ctx *Context, s *podselector.Selector) *rule.Outcome {
	selectors := ctx.selectors.index()
	if pods := selectors.Selected(s, isSelected); pods != nil {
		return pods
	}
	if pods := selectors.Selected(s, func(*rule.Outcome) bool { return true }); pods != nil {
		return pods
	}
	elsewhere := &rule.Outcome{}
	for _, r := range ctx.Rules.Rules {
		if len(r.Selectors) == 0 {
			elsewhere.Rules, elsewhere.Status = append(elsewhere.Rules, r), rule.Evaluated
		}
	}
	return elsewhere
}

func volatileOwnSelector(o *rule.Outcome) []finding.Finding {
	key := volatileKey(o.Selector)
	if key == "" {
		return nil
	}
	return aboutPods(o, finding.Finding{
		Check: config.VolatileSelector, Location: o.Locate(meta.Key{Map: meta.Labels, Name: key}),
		Message: fmt.Sprintf("its own selector uses label %q, which changes with every release of the chart, so an upgrade would be refused or abandon %s; select by labels that stay the same", key, o.Pods()),
	})
}

// chartVersion matches the end of a chart's name and version, as in redis-1.2.3.
var chartVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-v?\d+\.\d+\.\d+`) })

// volatileKey returns the label by which a selector needs one version of a chart, or "". Older charts call it chart.
func volatileKey(requirements labels.Requirements) string {
	for _, r := range requirements {
		if workload.NeedsValue(&r) && (r.Key() == "helm.sh/chart" || r.Key() == "chart" && slices.ContainsFunc(r.ValuesUnsorted(), chartVersion().MatchString)) {
			return r.Key()
		}
	}
	return ""
}
