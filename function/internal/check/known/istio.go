package known

import (
	"bytes"
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

const (
	istioLabels      = "istio/api label/labels.yaml"
	istioAnnotations = "istio/api annotation/annotations.yaml"
	istioInjection   = "istio/istio pkg/kube/inject/inject.go"
	istioValidation  = "istio/istio pkg/kube/inject/validate.go"
	istioCharts      = "istio/istio manifests/charts/istio-control/istio-discovery"
)

var (
	istioInjectLabel      = label("sidecar.istio.io/inject")
	istioInjectAnnotation = annotation("sidecar.istio.io/inject")
	istioNamespaceSwitch  = label("istio-injection")
	istioRevision         = label("istio.io/rev")
	istioDataplaneMode    = label("istio.io/dataplane-mode")
	istioNative           = annotation("sidecar.istio.io/nativeSidecar")

	istio         = Reader{Name: "Istio"}
	istioInjector = Reader{Name: "Istio's injector", skips: istioRuledOut}

	istioPort   = Values{Numeric: true, text: "one port number", valid: isIstioPort}
	istioPorts  = Values{Numeric: true, text: "port numbers between commas, with no ranges", valid: isIstioPorts}
	istioRanges = Values{text: `CIDR ranges such as "10.0.0.1/32" between commas, with no spaces`, valid: listOf(",", isCIDR), orEmpty: true}
)

const istioSwitchFallback = "falls back to its default policy (since 1.27)"

var istioRows = []Row{
	{Key: istioInjectLabel, Reader: istioInjector, On: OnPod, Values: optional(trueOrFalse), Otherwise: istioSwitchFallback, Source: istioInjection},
	{Key: istioInjectAnnotation, Reader: istioInjector, On: OnPod, Values: optional(trueOrFalse), Otherwise: istioSwitchFallback,
		Deprecated: true, instead: "the label of the same name", Source: istioInjection},
	{Key: istioNamespaceSwitch, Reader: istioInjector, On: OnNamespace, Source: istioCharts},
	// Istio's charts put the revision on the workloads that they install.
	{Key: istioRevision, Reader: istioInjector, On: OnPod | OnNamespace, OnWorkloads: true, Source: istioCharts},
	{Key: istioDataplaneMode, Reader: istio, On: OnPod | OnNamespace, Values: oneOf("ambient", "none"), Source: istioLabels},
	{Key: label("istio.io/use-waypoint"), Reader: istio, On: OnPod | OnNamespace, Source: istioLabels},
	{Key: label("istio.io/use-waypoint-namespace"), Reader: istio, On: OnPod | OnNamespace, Source: istioLabels},
	{Key: label("service.istio.io/canonical-name"), Reader: istio, On: OnPod, Source: istioLabels},
	{Key: label("service.istio.io/canonical-revision"), Reader: istio, On: OnPod, Source: istioLabels},
	{Key: label("service.istio.io/workload-name"), Reader: istio, On: OnPod, Source: istioLabels},
	{Key: istioNative, Reader: istioInjector, On: OnPod, Values: optional(trueOrFalse), Otherwise: `takes it as "true"`, Source: istioCharts},

	istioValidated("sidecar.istio.io/proxyCPU", quantity),
	istioValidated("sidecar.istio.io/proxyCPULimit", quantity),
	istioValidated("sidecar.istio.io/proxyMemory", quantity),
	istioValidated("sidecar.istio.io/proxyMemoryLimit", quantity),
	istioValidated("sidecar.istio.io/interceptionMode", oneOf("REDIRECT", "TPROXY", "NONE")),
	istioValidated("traffic.sidecar.istio.io/includeInboundPorts", orStar(istioPorts)),
	istioValidated("traffic.sidecar.istio.io/excludeInboundPorts", istioPorts),
	istioValidated("traffic.sidecar.istio.io/excludeOutboundPorts", istioPorts),
	istioValidated("traffic.sidecar.istio.io/includeOutboundIPRanges", orStar(istioRanges)),
	istioValidated("traffic.sidecar.istio.io/excludeOutboundIPRanges", istioRanges),
	istioValidated("proxy.istio.io/config", Values{text: "a ProxyConfig as a YAML or JSON map", valid: isYAMLMap}),
	istioValidated("status.sidecar.istio.io/port", istioPort),
	istioValidated("prometheus.istio.io/merge-metrics", goBool),
	// The injector passes this one on without looking at it.
	{Key: annotation("traffic.sidecar.istio.io/includeOutboundPorts"), Reader: istioInjector, On: OnPod,
		Values: Values{Numeric: true}, Source: istioAnnotations},

	{Key: annotation("sidecar.istio.io/status"), Reader: istioInjector, On: OnPod, Owned: true, Source: istioAnnotations},
	{Key: annotation("istio.io/rev"), Reader: istioInjector, On: OnPod, Owned: true, Source: istioAnnotations},
	{Key: annotation("ambient.istio.io/redirection"), Reader: Reader{Name: "Istio's CNI agent"}, On: OnPod, Owned: true, Source: istioAnnotations},

	{Key: annotation("sidecar.istio.io/statsInclusion*"), Reader: istio, On: OnPod,
		Deprecated: true, instead: `proxyStatsMatcher in the annotation "proxy.istio.io/config"`, Source: istioAnnotations},
	{Key: annotation("traffic.sidecar.istio.io/kubevirtInterfaces"), Reader: istio, On: OnPod,
		Deprecated: true, instead: `the annotation "istio.io/reroute-virtual-interfaces"`, Source: istioAnnotations},
}

// istioValidated is an annotation that the injector checks before it adds a sidecar.
func istioValidated(name string, values Values) Row {
	return Row{Key: annotation(name), Reader: istioInjector, On: OnPod, Values: values, Refused: true, Source: istioValidation}
}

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

func istioLingers(pod Pod) bool {
	native := pod.value(istioNative)
	return istioInjects(pod) && (native == "" || native == "false")
}

// istioOverruledSwitch finds an inject key whose wish is not what happens.
func istioOverruledSwitch(pod Pod) (Fault, bool) {
	namespaceSwitch, switched := pod.Namespace.Get(istioNamespaceSwitch)
	switch {
	case pod.value(istioInjectLabel) == "true" && switched && namespaceSwitch != "enabled":
		return misplaced(istioInjectLabel, fmt.Sprintf(
			"has no effect, because the Namespace's %s is %s, which keeps Istio from all its pods; remove one of the two",
			istioNamespaceSwitch, quote(namespaceSwitch))), true
	case pod.value(istioInjectAnnotation) == "true" && !pod.has(istioInjectLabel) && pod.namespaceKnown() && !istioCalled(pod):
		return misplaced(istioInjectAnnotation,
			"brings no sidecar, because Istio's webhook selects pods by labels; enable injection on the Namespace, or by the label of the same name"), true
	case pod.value(istioInjectAnnotation) == "false" && istioInjects(pod):
		return misplaced(istioInjectAnnotation,
			`does not keep the sidecar out, because the label of the same name overrules it; set the label to "false"`), true
	}
	return Fault{}, false
}

// istioIdleAmbient finds a pod that asks for ambient mode and will not get it. A Namespace's wish
// is not held against its pods: exceptions to it are usual.
func istioIdleAmbient(pod Pod) (Fault, bool) {
	switch {
	case pod.value(istioDataplaneMode) != "ambient":
		return Fault{}, false
	case pod.HostNetwork:
		return misplaced(istioDataplaneMode,
			"has no effect, because Istio leaves pods on the host network out of ambient mode; remove the label or hostNetwork"), true
	case istioInjects(pod):
		return misplaced(istioDataplaneMode, fmt.Sprintf(
			`has no effect, because the pod would still get a sidecar, which keeps it out of ambient mode; set %s to "false"`, istioInjectLabel)), true
	}
	return Fault{}, false
}

func orStar(v Values) Values {
	valid := v.valid
	v.text = `"*" or ` + v.text
	v.valid = func(pod Pod, value string) bool { return value == "*" || valid(pod, value) }
	return v
}

func isIstioPort(_ Pod, value string) bool {
	_, err := strconv.ParseUint(strings.TrimSpace(value), 10, 16)
	return err == nil
}

func isIstioPorts(pod Pod, value string) bool {
	return strings.TrimSpace(value) == "" || listOf(",", isIstioPort)(pod, value)
}

func isCIDR(_ Pod, value string) bool {
	_, err := netip.ParsePrefix(value)
	return err == nil
}

// isYAMLMap does not look at the fields, which change with each release of Istio.
func isYAMLMap(_ Pod, value string) bool {
	converted, err := yaml.YAMLToJSON([]byte(value))
	return err == nil && (bytes.HasPrefix(converted, []byte("{")) || string(converted) == "null")
}
