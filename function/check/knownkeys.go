package check

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/check/known"
	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/meta"
	"podmeta.dev/podmeta/function/rule"
	"podmeta.dev/podmeta/function/workload"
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
		f := finding.Finding{Check: fault.Check, Message: fault.Message, Place: o.Place(fault.Key), Old: slices.Contains(before, fault)}
		if fault.Ignored {
			f.Severity = finding.Warning
		}
		if fault.OnOwner {
			f.Place = o.Resource.Place(yamlnode.Keys("metadata", fault.Key.Map.String(), fault.Key.Name))
		} else if c, changed := o.Change(fault.Key); changed {
			f.Rule = c.Rule.Label
		}
		o.Report(f)
	}
}

func podOf(o *rule.Outcome, namespace *workload.Resource) known.Pod {
	pod := known.Pod{Meta: o.After}
	for _, m := range meta.Maps {
		// What has no field is set by the operator, unseen, and may be what opts the pods out of a sidecar.
		if o.Fields[m].Path == nil {
			continue
		}
		pod.Batch = o.Lifecycle == config.Batch
		// Many operators copy a resource's own keys to its pods; Kubernetes' controllers never do.
		if !o.Fields[m].IsOwn() && (!workload.IsCustom(o.Resource.Gvk) || o.Component.Selector != "") {
			pod.Owner[m] = o.Resource.Set[m]
		}
	}
	if o.Spec != nil {
		pod.Containers, pod.HostNetwork = o.Spec.Containers, o.Spec.HostNetwork
	}
	if namespace != nil {
		if pod.Namespace = namespace.Set; pod.Namespace[meta.Labels] == nil {
			pod.Namespace[meta.Labels] = map[string]string{}
		}
	}
	return pod
}
