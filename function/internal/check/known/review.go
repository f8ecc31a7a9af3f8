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
	"podmeta.dev/podmeta/internal/phrase"
)

// Problem is something wrong with a known key.
type Problem struct {
	// Check is MisplacedKey, MisspeltKey, UnusableValue or BatchSidecar.
	Check config.CheckID
	// Key is the key that is wrong or missing. For BatchSidecar, it is the key that would opt out.
	Key meta.Key
	// OnWorkload is set if the key is in the workload's metadata, not the pod's.
	OnWorkload bool
	// Ignored is set if the reader ignores an unusable value, and lets the pod be created.
	Ignored bool
	// Message says what is wrong, what follows and the fix. It does not name the resource.
	Message string
}

// combinations find the problems that come from several keys together, or from a missing one.
var combinations = []func(Pod) (Problem, bool){
	istioOverruledSwitch, istioOverruledRevision, istioAmbientWithoutEffect, kumaNotCalled,
	azureIdentityUnused, azureProxyOnHostNetwork, vaultWithoutRole, openTelemetryOfNamespace,
}

// Review returns the pod's problems, sorted by key. It does not report reserved keys, since
// a Pod that was exported from a cluster has them. It is safe for concurrent use.
func Review(pod Pod) []Problem {
	if hasPlaceholder(pod.Namespace) {
		pod.Namespace = meta.Set{}
	}
	problems := reviewEachKey(pod)
	if !pod.IsPartial {
		problems = append(problems, reviewTogether(pod)...)
	}
	slices.SortFunc(problems, func(a, b Problem) int {
		return cmp.Or(a.Key.Compare(b.Key), cmp.Compare(a.Check, b.Check), cmp.Compare(a.Message, b.Message))
	})
	return problems
}

type problemList []Problem

func (l *problemList) add(problem Problem, found bool) {
	if found {
		*l = append(*l, problem)
	}
}

func reviewEachKey(pod Pod) []Problem {
	var problems problemList
	for key, value := range pod.Meta.All() {
		if row := lookup(key); row == nil {
			problems.add(misspelt(pod, key))
		} else if !row.Reserved {
			problems.add(row.checkPlace(pod, key, value))
			problems.add(row.checkValue(pod, key, value))
		}
	}
	for key, value := range pod.Workload.All() {
		if row := lookup(key); row != nil && !row.Reserved {
			problems.add(row.leftOnWorkload(pod, key, value))
		}
	}
	return problems
}

func reviewTogether(pod Pod) []Problem {
	var problems problemList
	for _, find := range combinations {
		problems.add(find(pod))
	}
	if pod.Batch {
		for i := range sidecars {
			problems.add(sidecars[i].check(pod))
		}
	}
	// The value that fills a placeholder may well be the right one.
	return slices.DeleteFunc(problems, func(p Problem) bool {
		return meta.Placeholder(pod.value(label(p.Key.Name))) != "" || meta.Placeholder(pod.value(annotation(p.Key.Name))) != ""
	})
}

// hasPlaceholder reports whether a later step has yet to fill in the value of a key that is read from a Namespace.
func hasPlaceholder(namespace meta.Set) bool {
	for key, value := range namespace.All() {
		if meta.Placeholder(value) == "" {
			continue
		}
		if row := lookupInMap(key); row != nil && row.On&OnNamespace != 0 {
			return true
		}
	}
	return false
}

// checkPlace finds a key of the pod that its reader will never look at.
func (r *Row) checkPlace(pod Pod, key meta.Key, value string) (Problem, bool) {
	switch {
	case r.RetiredIn != "":
		return misplaced(key, fmt.Sprintf("has had no effect since %s; %s", r.RetiredIn, r.Remedy())), true
	case r.On&OnPod == 0:
		return misplaced(key, fmt.Sprintf("has no effect on a pod, where %s does not look for it; %s", r.Reader.Name, r.Remedy())), true
	case r.Key.Map == key.Map:
		return Problem{}, false
	}
	// A copy of a key that is also in the right map does no harm, and some selector may need it.
	if other, ok := pod.Meta[r.Key.Map].Lookup(key.Name); ok && other == value {
		return Problem{}, false
	}
	return misplaced(key, fmt.Sprintf("has no effect, because %s looks for it among the %s; move it there", r.Reader.Name, r.Key.Map)), true
}

// checkValue finds a value, or a container in the key's name, that the reader cannot use.
func (r *Row) checkValue(pod Pod, key meta.Key, value string) (Problem, bool) {
	if r.Key.Map != key.Map || r.On&OnPod == 0 || meta.Placeholder(key.Name) != "" {
		return Problem{}, false
	}
	if container := r.wildcard(key.Name); r.container != nil && !r.container(pod, container) {
		return r.unusable(pod, key, "is for a container "+phrase.Quote(container)+" that the pod lacks", "name one of its containers"), true
	}
	if meta.Placeholder(value) != "" {
		return Problem{}, false
	}
	if !r.Values.accept(pod, value) {
		return r.unusable(pod, key, "is "+phrase.Quote(value), "use "+r.Values.String()), true
	}
	if r.crossCheck == nil {
		return Problem{}, false
	}
	return r.crossCheck(pod, key, value)
}

func (r *Row) unusable(pod Pod, key meta.Key, cause, fix string) Problem {
	text := func(outcome string) string {
		return fmt.Sprintf("%s, so %s %s; %s", cause, r.Reader.Name, outcome, fix)
	}
	switch {
	case !r.Refused:
		return ignored(key, text(cmp.Or(r.Otherwise, "ignores it")))
	case r.Reader.actsOn(pod):
		return refused(key, text("would refuse the pod"))
	default:
		return ignored(key, text("would refuse the pod if it acted on it"))
	}
}

// leftOnWorkload finds a key that is meant for the pods but only on their workload.
func (r *Row) leftOnWorkload(pod Pod, key meta.Key, value string) (Problem, bool) {
	if r.On&OnPod == 0 || r.OnWorkloads || r.RetiredIn != "" || hasName(pod.Meta, key.Name) {
		return Problem{}, false
	}
	if shared, ok := pod.Namespace[r.Key.Map].Lookup(key.Name); ok && shared == value && r.On&OnNamespace != 0 {
		return Problem{}, false
	}
	problem := misplaced(key, fmt.Sprintf(
		"is on the workload but not on its pods, where %s looks for it; set it in the %s of the pod template", r.Reader.Name, r.Key.Map))
	problem.OnWorkload = true
	return problem, true
}
