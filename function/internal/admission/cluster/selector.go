package cluster

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// leftOutByAll returns the system namespaces that no selector of any rule spells out.
func leftOutByAll(rules []*rule.Rule) []string {
	leftOut := slices.Sorted(slices.Values(rule.SystemNamespaces))
	for _, r := range rules {
		for _, s := range r.Selectors {
			leftOut = slices.DeleteFunc(leftOut, func(namespace string) bool { return !rule.LeavesOut(s, namespace) })
		}
	}
	return leftOut
}

// selects is the condition that a rule selects the pod. The policy is never asked about the namespaces in leftOut.
func selects(r *rule.Rule, leftOut []string) string {
	selectors := r.Selectors
	if len(selectors) == 0 {
		selectors = []config.Selector{{}}
	}
	var included []string
	for _, s := range selectors {
		condition := matches(s)
		if closed := slices.DeleteFunc(slices.Sorted(slices.Values(rule.SystemNamespaces)), func(namespace string) bool {
			return slices.Contains(leftOut, namespace) || !rule.LeavesOut(s, namespace)
		}); len(closed) > 0 {
			condition = cel.All(condition, cel.Not("request.namespace in "+cel.List(closed)))
		}
		included = append(included, condition)
	}
	conditions := []string{cel.Any(included...)}
	for _, s := range r.Exclude {
		conditions = append(conditions, cel.Not(matches(s)))
	}
	return cel.All(conditions...)
}

func matches(s config.Selector) string {
	const isBatch = "object.spec.?restartPolicy.orValue('') in ['Never', 'OnFailure']"
	return cel.All(
		matchesRegexp("request.namespace", s.Namespace),
		matchesSelector(namespaceMap(meta.Labels), s.NamespaceSelector),
		matchesSelector(arrived(meta.Labels), s.PodLabelSelector),
		matchesSelector(arrived(meta.Annotations), s.PodAnnotationSelector),
		matchesRegexp("object.spec.?serviceAccountName.orValue('default')", s.ServiceAccount),
		map[config.Lifecycle]string{"": cel.True, config.Batch: isBatch, config.Service: cel.Not(isBatch)}[s.Lifecycle],
	)
}

// matchesRegexp passes the expression on as it is, since CEL's are Go's.
func matchesRegexp(text, expression string) string {
	if expression == "" {
		return cel.True
	}
	return text + ".matches(" + cel.String("^(?:"+expression+")$") + ")"
}

func matchesSelector(entries, selector string) string {
	var conditions []string
	for _, r := range requirements(selector) {
		key := cel.String(r.Key())
		condition := key + " in " + entries
		if values := slices.Sorted(slices.Values(r.ValuesUnsorted())); len(values) > 0 {
			condition += fmt.Sprintf(" && %s[%s] in %s", entries, key, cel.List(values))
		}
		if !workload.NeedsValue(&r) && r.Operator() != selection.Exists {
			condition = cel.Not(condition)
		}
		conditions = append(conditions, condition)
	}
	return cel.All(conditions...)
}

// requirements has none for a selector that does not parse, which package rule reports.
func requirements(selector string) labels.Requirements {
	parsed, _ := labels.ParseToRequirements(selector)
	return parsed
}
