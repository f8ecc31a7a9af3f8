package known

import (
	"cmp"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	linkerdReport    = "linkerd/linkerd2 pkg/inject/report.go"
	linkerdOverrides = "linkerd/linkerd2 pkg/inject/inject.go"
	linkerdFirewall  = "linkerd/linkerd2-proxy-init pkg/iptables/iptables.go"
)

var (
	linkerdInject      = annotation("linkerd.io/inject")
	linkerdNative      = annotation("config.linkerd.io/proxy-enable-native-sidecar")
	linkerdNativeBeta  = annotation("config.beta.linkerd.io/proxy-enable-native-sidecar")
	linkerdNativeAlpha = annotation("config.alpha.linkerd.io/proxy-enable-native-sidecar")

	linkerd = Reader{Name: "Linkerd"}

	linkerdModes    = optional(oneOf("enabled", "disabled", "ingress"))
	linkerdPolicies = oneOf("all-authenticated", "all-unauthenticated", "cluster-authenticated", "cluster-unauthenticated", "deny", "audit")
	linkerdSkipped  = Values{Numeric: true, text: `ports or ranges such as "4000-4010" between commas, with no spaces`, valid: listOf(",", isLinkerdRange)}
	linkerdOpaque   = Values{Numeric: true, text: `ports, port names or ranges such as "4000-4010" between commas`, valid: listOf(",", isLinkerdOpaquePort)}
)

var linkerdRows = []Row{
	{Key: linkerdInject, Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdModes,
		Otherwise: "injects no proxy, whatever the Namespace says", Source: linkerdReport},
	// The first of these came with 2.20, the second with 2.19. The third works in every version since 2.15.
	{Key: linkerdNative, Reader: linkerd, On: OnPod | OnNamespace, Values: goBool, Source: linkerdOverrides},
	{Key: linkerdNativeBeta, Reader: linkerd, On: OnPod, Values: goBool, Source: linkerdOverrides},
	{Key: linkerdNativeAlpha, Reader: linkerd, On: OnPod | OnNamespace, Values: goBool, Source: linkerdOverrides},
	{Key: annotation("config.linkerd.io/opaque-ports"), Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdOpaque,
		Otherwise: "drops the entry that it cannot read", Source: "linkerd/linkerd2 pkg/util/parsing.go"},
	{Key: annotation("config.linkerd.io/skip-inbound-ports"), Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdSkipped,
		Otherwise: "drops the entry that it cannot read", Source: linkerdFirewall},
	{Key: annotation("config.linkerd.io/skip-outbound-ports"), Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdSkipped,
		Otherwise: "drops the entry that it cannot read", Source: linkerdFirewall},
	{Key: annotation("config.linkerd.io/proxy-await"), Reader: linkerd, On: OnPod | OnNamespace,
		Values: oneOf("enabled", "disabled"), Source: linkerdOverrides},
	{Key: annotation("config.linkerd.io/default-inbound-policy"), Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdPolicies,
		Otherwise: "applies the cluster's default policy, which may admit everyone", Source: linkerdOverrides},
}

func linkerdInjects(pod Pod) bool {
	// A bad value on the Namespace stops injection even for a pod that asks for it.
	shared, _ := pod.Namespace.Get(linkerdInject)
	if pod.HostNetwork || !linkerdModes.accept(pod, shared) {
		return false
	}
	mode := cmp.Or(pod.value(linkerdInject), shared)
	return mode == "enabled" || mode == "ingress"
}

// linkerdKeepsRunning lets the plain key turn the native sidecar off, but not on: the versions that read it
// have it on by default, and the older ones still hang.
func linkerdKeepsRunning(pod Pod) bool {
	if !linkerdInjects(pod) {
		return false
	}
	if native, ok := pod.inherited(linkerdNative); ok && !isTrue(native) {
		return true
	}
	// Linkerd does not copy the beta key from the Namespace.
	native, ok := pod.Meta.Get(linkerdNativeBeta)
	if !ok {
		native, _ = pod.inherited(linkerdNativeAlpha)
	}
	return !isTrue(native)
}

// isLinkerdRange accepts a port, a range or nothing, since a stray comma does no harm.
func isLinkerdRange(_ Pod, entry string) bool {
	first, last, isRange := strings.Cut(entry, "-")
	if !isRange {
		last = first
	}
	low, errLow := strconv.ParseUint(first, 10, 16)
	high, errHigh := strconv.ParseUint(last, 10, 16)
	return entry == "" || errLow == nil && errHigh == nil && low <= high
}

func isLinkerdOpaquePort(pod Pod, entry string) bool {
	entry = strings.TrimSpace(entry)
	return isLinkerdRange(pod, entry) || len(validation.IsValidPortName(entry)) == 0
}
