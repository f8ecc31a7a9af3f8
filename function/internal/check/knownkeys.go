package check

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// knownKeys reports misplaced-key, misspelt-key, unusable-value and batch-sidecar. Package known has the knowledge.
func knownKeys(ctx *Context, o *rule.Outcome) []finding.Finding {
	if o.IsOverride() || o.IsPostRendered() {
		return reviewKeys(ctx, o, known.Pod{IsPartial: true})
	}
	pod := podOf(ctx, o)
	namespaces := ctx.Index.NamespaceOf(o.Template)
	// Pods without a field may have keys that opt them out of what their Namespace asks for.
	if len(namespaces) == 0 || !hasField(o, meta.Labels) && !hasField(o, meta.Annotations) {
		return reviewKeys(ctx, o, pod)
	}
	// Each of the tied definitions may be the one that the pods meet.
	var findings []finding.Finding
	for _, namespace := range ctx.Index.Distinct(namespaces) {
		pod.Namespace = withoutCiphertext(namespace, namespace.Set)
		if pod.Namespace[meta.Labels] == nil {
			pod.Namespace[meta.Labels] = meta.Entries{}
		}
		findings = append(findings, reviewKeys(ctx, o, pod)...)
	}
	return findings
}

// withoutCiphertext puts a placeholder for each value that sops has encrypted, so that nothing is concluded from it.
func withoutCiphertext(r *workload.Resource, set meta.Set) meta.Set {
	if !r.Encrypted {
		return set
	}
	for _, m := range meta.Maps {
		set[m] = slices.Clone(set[m])
		for i, entry := range set[m] {
			if r.IsCiphertext(entry.Value) {
				set[m][i].Value = "${ENCRYPTED}"
			}
		}
	}
	return set
}

// reviewKeys gives the pod the template's keys as they are after the rules, and then as before, to tell old problems from new.
func reviewKeys(ctx *Context, o *rule.Outcome, pod known.Pod) []finding.Finding {
	pod.Meta = withoutCiphertext(o.Resource, o.After())
	problems := known.Review(pod)
	before := problems
	if len(problems) > 0 && len(o.Changes) > 0 {
		pod.Meta = withoutCiphertext(o.Resource, o.Before())
		before = known.Review(pod)
	}
	var findings []finding.Finding
	for _, problem := range problems {
		f := finding.Finding{Check: problem.Check, Message: problem.Message, Location: o.Locate(problem.Key)}
		// A later step may replace a value that is there. A key that is missing counts in full.
		_, held := o.Get(problem.Key)
		f.Preexisting = held && problem.Check != config.BatchSidecar && slices.Contains(before, problem)
		if f.Preexisting && problem.Check == config.UnusableValue && ctx.keys.isReplaced(o.Resource, problem.Key) {
			continue
		}
		if problem.Ignored {
			f.Severity = config.Warning
		}
		if problem.OnWorkload {
			f.Location = locateOnWorkload(o, problem.Key)
		} else if c, changed := o.Change(problem.Key); changed {
			f.Rule = c.Rule.DisplayName
		}
		findings = append(findings, f)
	}
	return findings
}

func locateOnWorkload(o *rule.Outcome, key meta.Key) finding.Location {
	metadata := yamlnode.Keys("metadata")
	if o.Embedded != nil && o.Embedded.Has(key) {
		metadata = o.Embedded.Path
	}
	return o.Resource.Locate(metadata.Key(key.Map.String(), key.Name))
}

func podOf(ctx *Context, o *rule.Outcome) known.Pod {
	// Many operators copy a resource's own keys to its pods. Kubernetes' controllers never do, nor do those modelled on them.
	isStandard := !workload.IsCustom(o.Resource.Gvk) || o.Component.Selector != ""
	pod := known.Pod{
		Batch:      o.Lifecycle == config.Batch,
		IsTemplate: isStandard && !o.Fields[meta.Annotations].IsOwn(),
		ByPolicy:   o.Fields[meta.Annotations].Route == workload.ByPolicy,
		Input:      &podInput{keyContext: ctx.keys, outcome: o},
	}
	for _, m := range meta.Maps {
		if isStandard && hasField(o, m) && !o.Fields[m].IsOwn() {
			pod.Workload[m] = o.Resource.Set[m]
		}
		if o.Embedded != nil && len(o.Embedded.Set[m]) > 0 && o.Component.Selector != "" {
			pod.Workload[m] = meta.Merge(pod.Workload[m], o.Embedded.Set[m])
		}
	}
	if o.Spec != nil {
		pod.Containers, pod.HostNetwork = o.Spec.Containers, o.Spec.HostNetwork
	}
	return pod
}

func hasField(o *rule.Outcome, m meta.Map) bool { return o.Fields[m].Route == workload.InManifest }
