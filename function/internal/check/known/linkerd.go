package known

import "cmp"

const (
	linkerdReport    = "linkerd/linkerd2 pkg/inject/report.go"
	linkerdOverrides = "linkerd/linkerd2 pkg/inject/inject.go"
	linkerdNativeKey = "config.linkerd.io/proxy-enable-native-sidecar"
)

var (
	linkerdInject      = annotation("linkerd.io/inject")
	linkerdNative      = annotation(linkerdNativeKey)
	linkerdNativeBeta  = annotation("config.beta.linkerd.io/proxy-enable-native-sidecar")
	linkerdNativeAlpha = annotation("config.alpha.linkerd.io/proxy-enable-native-sidecar")

	linkerd = Reader{Name: "Linkerd"}

	linkerdModes    = optional(oneOf("enabled", "disabled", "ingress"))
	linkerdPolicies = oneOf("all-authenticated", "all-unauthenticated", "cluster-authenticated", "cluster-unauthenticated", "deny", "audit")
)

var linkerdRows = []Row{
	{Key: linkerdInject, Reader: linkerd, On: OnPod | OnNamespace, Values: linkerdModes,
		Otherwise: "injects no proxy, whatever the Namespace says", Source: linkerdReport},
	{Key: linkerdNative, Reader: linkerd, On: OnPod | OnNamespace, Values: goBool, Source: linkerdOverrides},
	{Key: linkerdNativeBeta, Reader: linkerd, On: OnPod, Values: goBool,
		Deprecated: true, instead: `the annotation "` + linkerdNativeKey + `"`, Source: linkerdOverrides},
	{Key: linkerdNativeAlpha, Reader: linkerd, On: OnPod | OnNamespace, Values: goBool,
		Deprecated: true, instead: `the annotation "` + linkerdNativeKey + `"`, Source: linkerdOverrides},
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

func linkerdLingers(pod Pod) bool {
	// The newest spelling that is there decides. The beta one is not passed down from the Namespace.
	native, ok := pod.inherited(linkerdNative)
	if !ok {
		native, ok = pod.Meta.Get(linkerdNativeBeta)
	}
	if !ok {
		native, _ = pod.inherited(linkerdNativeAlpha)
	}
	return linkerdInjects(pod) && !isTrue(native)
}
