package check

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

func knownKeys(ctx *Context, o *rule.Outcome) []finding.Finding {
	namespaces := ctx.Index.NamespaceOf(o.Template)
	if namespaces == nil {
		return knownKeysIn(o, nil)
	}
	// Each of the tied definitions may be the one that the pods meet.
	var findings []finding.Finding
	for _, namespace := range namespaces {
		findings = append(findings, knownKeysIn(o, namespace)...)
	}
	return findings
}

func knownKeysIn(o *rule.Outcome, namespace *workload.Resource) []finding.Finding {
	var findings []finding.Finding
	pod := podOf(o, namespace)
	faults := known.Review(pod)
	if len(faults) == 0 {
		return nil
	}
	pod.Meta = o.Before()
	before := known.Review(pod)
	for _, fault := range faults {
		f := finding.Finding{Check: fault.Check, Message: fault.Message, Location: o.Locate(fault.Key)}
		// A key that is missing is no placeholder, so a config may make an error of it.
		f.Preexisting = !fault.OnOwner && fault.Check != config.BatchSidecar && slices.Contains(before, fault)
		if fault.Ignored {
			f.Severity = config.Warning
		}
		if fault.OnOwner {
			owner := yamlnode.Keys("metadata")
			if embedded := cmp.Or(o.Embedded, &workload.Embedded{}); embedded.Has(fault.Key) {
				owner = embedded.Path
			}
			f.Location = o.Resource.Locate(owner.Key(fault.Key.Map.String(), fault.Key.Name))
		} else if c, changed := o.Change(fault.Key); changed {
			f.Rule = c.Rule.DisplayName
		}
		findings = append(findings, f)
	}
	return findings
}

func podOf(o *rule.Outcome, namespace *workload.Resource) known.Pod {
	pod := known.Pod{Meta: o.After, Batch: o.Lifecycle == config.Batch}
	for _, m := range meta.Maps {
		// Many operators copy a resource's own keys to its pods; Kubernetes' controllers never do.
		if o.Fields[m].Route == workload.InManifest && !o.Fields[m].IsOwn() && (!workload.IsCustom(o.Resource.Gvk) || o.Component.Selector != "") {
			pod.Owner[m] = o.Resource.Set[m]
		}
		if o.Embedded != nil && len(o.Embedded.Set[m]) > 0 && o.Component.Selector != "" {
			pod.Owner[m] = labels.Merge(pod.Owner[m], o.Embedded.Set[m])
		}
	}
	if o.Spec != nil {
		pod.Containers, pod.HostNetwork = o.Spec.Containers, o.Spec.HostNetwork
	}
	// Pods without a field have keys that cannot be seen, which may opt them out of what their Namespace asks for.
	if namespace != nil && (o.Fields[meta.Labels].Route == workload.InManifest || o.Fields[meta.Annotations].Route == workload.InManifest) {
		pod.Namespace = namespace.Set
		if pod.Namespace[meta.Labels] == nil {
			pod.Namespace[meta.Labels] = map[string]string{}
		}
	}
	return pod
}
