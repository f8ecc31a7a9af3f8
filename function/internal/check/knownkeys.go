package check

import (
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

func knownKeys(o *rule.Outcome, namespace *workload.Resource) {
	pod := podOf(o, namespace)
	faults := known.Review(pod)
	if len(faults) == 0 {
		return
	}
	pod.Meta = o.Set
	before := known.Review(pod)
	for _, fault := range faults {
		f := finding.Finding{Check: fault.Check, Message: fault.Message, Place: o.Place(fault.Key)}
		// A key that is missing is no placeholder, so a config may make an error of it.
		f.Old = !fault.OnOwner && fault.Check != config.BatchSidecar && slices.Contains(before, fault)
		if fault.Ignored {
			f.Severity = config.Warning
		}
		if fault.OnOwner {
			owner := yamlnode.Keys("metadata")
			if _, ok := o.Embedded.Get(fault.Key); ok {
				owner = o.Embedded.Path
			}
			f.Place = o.Resource.Place(owner.Key(fault.Key.Map.String(), fault.Key.Name))
		} else if c, changed := o.Change(fault.Key); changed {
			f.Rule = c.Rule.Label
		}
		o.Report(f)
	}
}

func podOf(o *rule.Outcome, namespace *workload.Resource) known.Pod {
	pod := known.Pod{Meta: o.After, Batch: o.Lifecycle == config.Batch}
	for _, m := range meta.Maps {
		// Many operators copy a resource's own keys to its pods; Kubernetes' controllers never do.
		if o.Fields[m].Path != nil && !o.Fields[m].IsOwn() && (!workload.IsCustom(o.Resource.Gvk) || o.Component.Selector != "") {
			pod.Owner[m] = o.Resource.Set[m]
		}
		if len(o.Embedded.Set[m]) > 0 && o.Component.Selector != "" {
			pod.Owner[m] = labels.Merge(pod.Owner[m], o.Embedded.Set[m])
		}
	}
	if o.Spec != nil {
		pod.Containers, pod.HostNetwork = o.Spec.Containers, o.Spec.HostNetwork
	}
	// Pods without a field have keys that cannot be seen, which may opt them out of what their Namespace asks for.
	if namespace != nil && (o.Fields[meta.Labels].Path != nil || o.Fields[meta.Annotations].Path != nil) {
		if pod.Namespace = namespace.Set; pod.Namespace[meta.Labels] == nil {
			pod.Namespace[meta.Labels] = map[string]string{}
		}
	}
	return pod
}
