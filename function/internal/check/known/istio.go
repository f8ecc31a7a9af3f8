package known

import (
	"bytes"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"sync"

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

	istioPort       = Values{Numeric: true, text: "one port number", valid: isIstioPort}
	istioPorts      = Values{Numeric: true, text: "port numbers between commas, with no ranges", valid: isIstioPorts}
	istioRanges     = Values{text: `CIDR ranges such as "10.0.0.1/32" between commas, with no spaces`, valid: listOf(",", isCIDR), orEmpty: true}
	istioCount      = Values{Numeric: true, text: "a whole number with no sign", valid: isUint32}
	istioInterfaces = Values{text: "names of network interfaces between commas, each of at most 15 characters", valid: listOf(",", isInterfaceName), orEmpty: true}
)

const istioSwitchFallback = "falls back to its default policy (since 1.27)"

var istioRows = []Row{
	{Key: istioInjectLabel, Reader: istioInjector, On: OnPod, Values: optional(trueOrFalse), Otherwise: istioSwitchFallback,
		Webhook: true, Source: istioInjection},
	{Key: istioInjectAnnotation, Reader: istioInjector, On: OnPod, Values: optional(trueOrFalse), Otherwise: istioSwitchFallback,
		Deprecated: true, instead: "the label of the same name", Source: istioInjection},
	{Key: istioNamespaceSwitch, Reader: istioInjector, On: OnNamespace, Source: istioCharts},
	// Istio's charts put the revision on the workloads that they install.
	{Key: istioRevision, Reader: istioInjector, On: OnPod | OnNamespace, OnWorkloads: true, Webhook: true, Source: istioCharts},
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
	istioValidated("traffic.sidecar.istio.io/excludeInterfaces", istioInterfaces),
	istioValidated("istio.io/reroute-virtual-interfaces", istioInterfaces),
	istioValidated("readiness.status.sidecar.istio.io/initialDelaySeconds", istioCount),
	istioValidated("readiness.status.sidecar.istio.io/periodSeconds", istioCount),
	istioValidated("readiness.status.sidecar.istio.io/failureThreshold", istioCount),
	istioValidated("status.sidecar.istio.io/port", istioPort),
	istioValidated("prometheus.istio.io/merge-metrics", goBool),
	// A tracer's address may hold $(HOST_IP).
	{Key: annotation("proxy.istio.io/config"), Reader: istioInjector, On: OnPod, Expands: true,
		Values: Values{text: "a ProxyConfig as a YAML or JSON map", valid: isYAMLMap}, Refused: true, Source: istioValidation},
	// The injector passes this one on without looking at it.
	{Key: annotation("traffic.sidecar.istio.io/includeOutboundPorts"), Reader: istioInjector, On: OnPod,
		Values: Values{Numeric: true}, Source: istioAnnotations},

	{Key: annotation("sidecar.istio.io/status"), Reader: istioInjector, On: OnPod, Reserved: true, Source: istioAnnotations},
	{Key: annotation("istio.io/rev"), Reader: istioInjector, On: OnPod, Reserved: true, Source: istioAnnotations},
	{Key: annotation("ambient.istio.io/redirection"), Reader: Reader{Name: "Istio's CNI agent"}, On: OnPod, Reserved: true, Source: istioAnnotations},

	{Key: annotation("sidecar.istio.io/statsInclusion*"), Reader: istio, On: OnPod,
		Deprecated: true, instead: `proxyStatsMatcher in the annotation "proxy.istio.io/config"`, Source: istioAnnotations},
	{Key: annotation("traffic.sidecar.istio.io/kubevirtInterfaces"), Reader: istioInjector, On: OnPod, Values: istioInterfaces, Refused: true,
		Deprecated: true, instead: `the annotation "istio.io/reroute-virtual-interfaces"`, Source: istioValidation},
}

// istioValidated is an annotation that the injector checks before it adds a sidecar.
func istioValidated(name string, values Values) Row {
	return Row{Key: annotation(name), Reader: istioInjector, On: OnPod, Values: values, Refused: true, Source: istioValidation}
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

func isUint32(_ Pod, value string) bool {
	_, err := strconv.ParseUint(value, 10, 32)
	return err == nil
}

var interfaceName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[[:alpha:]][\w.-]{0,14}$`) })

func isInterfaceName(_ Pod, name string) bool {
	return interfaceName().MatchString(strings.TrimSpace(name))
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
