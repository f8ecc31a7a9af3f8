package known

import (
	"fmt"

	"podmeta.dev/podmeta/internal/phrase"
)

// istioCalled reports whether the webhook's selectors, which see only labels, send the pod to the injector.
func istioCalled(pod Pod) bool {
	if value, ok := pod.Namespace.Get(istioNamespaceSwitch); ok {
		return value == "enabled"
	}
	if revision, ok := pod.inherited(istioRevision); ok {
		return revision != ""
	}
	return pod.value(istioInjectLabel) == "true"
}

// istioDeclined reports whether the pod stays without a sidecar in any Namespace.
func istioDeclined(pod Pod) bool {
	value, ok := pod.Meta.Get(istioInjectLabel)
	if !ok {
		value = pod.value(istioInjectAnnotation)
	}
	return pod.HostNetwork || value == "false"
}

// istioInjects and istioRuledOut are both false when it depends on a Namespace that is not in the input.
func istioInjects(pod Pod) bool { return istioCalled(pod) && !istioDeclined(pod) }

func istioRuledOut(pod Pod) bool {
	return istioDeclined(pod) || pod.namespaceKnown() && !istioCalled(pod)
}

func istioKeepsRunning(pod Pod) bool {
	native := pod.value(istioNative)
	return istioInjects(pod) && (native == "" || native == "false")
}

// istioOverruledSwitch finds an inject key that another key or the Namespace overrules.
func istioOverruledSwitch(pod Pod) (Problem, bool) {
	namespaceSwitch, switched := pod.Namespace.Get(istioNamespaceSwitch)
	switch {
	case pod.value(istioInjectLabel) == "true" && switched && namespaceSwitch != "enabled":
		return misplaced(istioInjectLabel, fmt.Sprintf(
			"has no effect, because the Namespace's %s is %s, which keeps Istio from all its pods; remove one of the two",
			istioNamespaceSwitch, phrase.Quote(namespaceSwitch))), true
	case pod.value(istioInjectAnnotation) == "true" && !pod.has(istioInjectLabel) && pod.namespaceKnown() && !istioCalled(pod):
		return misplaced(istioInjectAnnotation,
			"brings no sidecar, because Istio's webhook selects pods by labels; enable injection on the Namespace, or by the label of the same name"), true
	case pod.value(istioInjectAnnotation) == "false" && istioInjects(pod):
		return misplaced(istioInjectAnnotation,
			`does not keep the sidecar out, because the label of the same name overrules it; set the label to "false"`), true
	}
	return Problem{}, false
}

// istioOverruledRevision finds a pod that asks for one revision in a Namespace that asks for another.
func istioOverruledRevision(pod Pod) (Problem, bool) {
	revision := pod.value(istioRevision)
	if revision == "" || !istioInjects(pod) {
		return Problem{}, false
	}
	decisive := istioRevision
	chosen, ok := pod.Namespace.Get(istioRevision)
	if _, switched := pod.Namespace.Get(istioNamespaceSwitch); switched {
		decisive, chosen, ok = istioNamespaceSwitch, "default", true
	}
	if !ok || chosen == revision {
		return Problem{}, false
	}
	return misplaced(istioRevision, fmt.Sprintf("is %s, but has no effect, because the Namespace's %s chooses the revision %s; remove one of the two",
		phrase.Quote(revision), decisive, phrase.Quote(chosen))), true
}

// istioAmbientWithoutEffect finds a pod that asks for ambient mode and will not get it. It ignores the Namespace's label,
// because an ambient Namespace often has such pods on purpose.
func istioAmbientWithoutEffect(pod Pod) (Problem, bool) {
	switch {
	case pod.value(istioDataplaneMode) != "ambient":
		return Problem{}, false
	case pod.HostNetwork:
		return misplaced(istioDataplaneMode,
			"has no effect, because Istio leaves pods on the host network out of ambient mode; remove the label or hostNetwork"), true
	case istioInjects(pod):
		return misplaced(istioDataplaneMode, fmt.Sprintf(
			`has no effect, because the pod would still get a sidecar, which keeps it out of ambient mode; set %s to "false"`, istioInjectLabel)), true
	}
	return Problem{}, false
}
