package known

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// sidecar is an injected container that can keep a batch pod running after its work is done.
type sidecar struct {
	name string
	// keepsRunning reports whether the pod gets the sidecar, and has no key that makes it exit.
	keepsRunning func(Pod) bool
	// unless says in which installations it exits anyway. The input does not show that.
	unless string
	// Setting optOut to optOutValue keeps the sidecar out of the pod.
	optOut      meta.Key
	optOutValue string
	// native lists the keys that make it a native sidecar, which exits with the pod. Each overrules the ones after it.
	native []meta.Key
}

// The sidecars of Azure and OpenTelemetry are not here: they are native wherever Kubernetes allows it.
var sidecars = []sidecar{
	{
		name: "an Istio sidecar", keepsRunning: istioKeepsRunning,
		unless: "Istio is 1.27 or later and every node 1.33 or later",
		optOut: istioInjectLabel, optOutValue: "false", native: []meta.Key{istioNative},
	},
	{
		name: "a Linkerd proxy", keepsRunning: linkerdKeepsRunning,
		unless: "Linkerd runs it as a native sidecar, the default since 2.20",
		optOut: linkerdInject, optOutValue: "disabled", native: []meta.Key{linkerdNative, linkerdNativeBeta, linkerdNativeAlpha},
	},
	{
		name: "a Kuma sidecar", keepsRunning: kumaInjects,
		unless: "Kuma runs it as a native sidecar, the default since 2.14",
		optOut: kumaInject, optOutValue: "disabled",
	},
	{
		name: "a Consul dataplane", keepsRunning: consulKeepsRunning,
		unless: "Consul is set to run it as a native sidecar",
		optOut: consulInject, optOutValue: "false", native: []meta.Key{consulNative},
	},
	{
		name: "a Vault agent", keepsRunning: vaultKeepsRunning,
		unless: "the application stops it",
		optOut: vaultInitOnly, optOutValue: "true",
	},
	{
		name: "a Dapr sidecar", keepsRunning: daprKeepsRunning,
		unless: "the application calls its shutdown endpoint or Dapr is set to run it as a native sidecar",
		optOut: daprEnabled, optOutValue: "false", native: []meta.Key{daprNative},
	},
}

func (s *sidecar) check(pod Pod) (Problem, bool) {
	if !s.keepsRunning(pod) {
		return Problem{}, false
	}
	message := fmt.Sprintf("these batch pods would get %s, which may keep them from ever finishing unless %s; set %s to %q",
		s.name, s.unless, s.optOut, s.optOutValue)
	if s.native != nil {
		message += fmt.Sprintf(`, or %s to "true" if they need it`, s.nativeKeyFor(pod))
	}
	return Problem{Check: config.BatchSidecar, Key: s.optOut, Message: message}, true
}

// nativeKeyFor returns the key that turns the native sidecar off for a pod or, if none does, the one that most versions read.
func (s *sidecar) nativeKeyFor(pod Pod) meta.Key {
	for _, key := range s.native {
		if value, ok := pod.inherited(key); ok && !isTrue(value) {
			return key
		}
	}
	return s.native[len(s.native)-1]
}
