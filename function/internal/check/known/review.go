// Package known reviews a pod's labels and annotations against a table of the keys that Kubernetes
// and common add-ons read.
//
// It cannot see the cluster, so it assumes that a key's reader is installed with its default settings.
// Where the input leaves doubt, it reports nothing.
package known

import (
	"cmp"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// Fault is something wrong with a known key.
type Fault struct {
	Check   config.CheckID // MisplacedKey, UnusableValue or BatchSidecar
	Key     meta.Key       // the key at fault; for BatchSidecar, the key that would opt out
	OnOwner bool           // the key is in Owner, not Meta
	Ignored bool           // UnusableValue only: the reader ignores the value rather than refusing the pod
	Message string         // what is wrong, what follows and the fix, without the resource's name
}

// combinations find the faults that no key has by itself.
var combinations = []func(Pod) (Fault, bool){
	istioOverruledSwitch, istioIdleAmbient, azureProxyOnHostNetwork, vaultWithoutRole,
}

// Review returns the pod's faults, sorted by key. Reserved keys are not among them, since
// a Pod exported from a cluster has them by right. It is safe for concurrent use.
func Review(pod Pod) []Fault {
	var faults []Fault
	add := func(fault Fault, found bool) {
		if found {
			faults = append(faults, fault)
		}
	}
	for _, m := range meta.Maps {
		for name, value := range pod.Meta[m] {
			key := meta.Key{Map: m, Name: name}
			if row := lookup(key); row != nil && !row.Owned {
				add(row.placement(pod, key, value))
				add(row.usability(pod, key, value))
			}
		}
		for name, value := range pod.Owner[m] {
			key := meta.Key{Map: m, Name: name}
			if row := lookup(key); row != nil && !row.Owned {
				add(row.leftOnOwner(pod, key, value))
			}
		}
	}
	for _, find := range combinations {
		add(find(pod))
	}
	if pod.Batch {
		for i := range sidecars {
			add(sidecars[i].outlives(pod))
		}
	}
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(a.Key.Compare(b.Key), cmp.Compare(a.Check, b.Check), cmp.Compare(a.Message, b.Message))
	})
	return faults
}

// placement finds a key of the pod that its reader will never look at.
func (r *Row) placement(pod Pod, key meta.Key, value string) (Fault, bool) {
	switch {
	case r.RetiredIn != "":
		return misplaced(key, fmt.Sprintf("has had no effect since %s; %s", r.RetiredIn, r.Remedy())), true
	case r.On&OnPod == 0:
		return misplaced(key, fmt.Sprintf("has no effect on a pod, where %s does not look for it; %s", r.Reader.Name, r.Remedy())), true
	case r.Key.Map == key.Map:
		return Fault{}, false
	}
	// A copy of a key that is also in the right map does no harm, and some selector may need it.
	if twin, ok := pod.Meta[r.Key.Map][key.Name]; ok && twin == value {
		return Fault{}, false
	}
	return misplaced(key, fmt.Sprintf("has no effect, because %s looks for it among the %s; move it there", r.Reader.Name, r.Key.Map)), true
}

// usability finds a value, or a container in the key's name, that the reader cannot use.
func (r *Row) usability(pod Pod, key meta.Key, value string) (Fault, bool) {
	if r.Key.Map != key.Map || r.On&OnPod == 0 {
		return Fault{}, false
	}
	if wild, _ := r.match(key.Name); r.container != nil && !r.container(pod, wild) {
		return r.unusable(pod, key, "is for a container "+quote(wild)+" that the pod lacks", "name one of its containers"), true
	}
	if !r.Values.accept(pod, value) {
		return r.unusable(pod, key, "is "+quote(value), "use "+r.Values.String()), true
	}
	return Fault{}, false
}

func (r *Row) unusable(pod Pod, key meta.Key, problem, fix string) Fault {
	refused := r.Refused && r.Reader.sees(pod)
	outcome := cmp.Or(r.Otherwise, "ignores it")
	switch {
	case refused:
		outcome = "would refuse the pod"
	case r.Refused:
		outcome = "would refuse the pod if it acted on it"
	}
	return Fault{
		Check:   config.UnusableValue,
		Key:     key,
		Ignored: !refused,
		Message: fmt.Sprintf("%s %s, so %s %s; %s", describe(key), problem, r.Reader.Name, outcome, fix),
	}
}

// leftOnOwner finds a key that is meant for the pods but only on their workload.
func (r *Row) leftOnOwner(pod Pod, key meta.Key, value string) (Fault, bool) {
	if r.On&OnPod == 0 || r.OnWorkloads || r.RetiredIn != "" || pod.has(label(key.Name)) || pod.has(annotation(key.Name)) {
		return Fault{}, false
	}
	if shared, ok := pod.Namespace[r.Key.Map][key.Name]; ok && shared == value && r.On&OnNamespace != 0 {
		return Fault{}, false
	}
	fault := misplaced(key, fmt.Sprintf(
		"is on the workload but not on its pods, where %s looks for it; set it in the %s of the pod template", r.Reader.Name, r.Key.Map))
	fault.OnOwner = true
	return fault, true
}
