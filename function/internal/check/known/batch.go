package known

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// sidecar is an injected container that can keep a batch pod running after its work is done.
type sidecar struct {
	name string
	// lingers reports whether the pod gets it, with no key that makes it stop.
	lingers func(Pod) bool
	// unless says which installations stop it by themselves. Those cannot be told from the input.
	unless string
	// Setting optOut to off keeps it out of the pod.
	optOut meta.Key
	off    string
	// Setting stop to "true", if there is such a key, keeps it and lets the pod finish.
	stop meta.Key
}

// The sidecars of Azure and OpenTelemetry are not here: they are native wherever Kubernetes allows it.
var sidecars = []sidecar{
	{
		name: "an Istio sidecar", lingers: istioLingers,
		unless: "Istio is 1.27 or later and every node 1.33 or later",
		optOut: istioInjectLabel, off: "false", stop: istioNative,
	},
	{
		name: "a Linkerd proxy", lingers: linkerdLingers,
		unless: "Linkerd runs it as a native sidecar, the default since 2.20",
		optOut: linkerdInject, off: "disabled", stop: linkerdNative,
	},
	{
		name: "a Kuma sidecar", lingers: kumaInjects,
		unless: "Kuma runs it as a native sidecar, as it always does since 3.0",
		optOut: kumaInject, off: "disabled",
	},
	{
		name: "a Consul dataplane", lingers: consulLingers,
		unless: "Consul is set to run it as a native sidecar",
		optOut: consulInject, off: "false", stop: consulNative,
	},
	{
		name: "a Vault agent", lingers: vaultLingers,
		unless: "the application stops it",
		optOut: vaultInitOnly, off: "true",
	},
	{
		name: "a Dapr sidecar", lingers: daprLingers,
		unless: "the application calls its shutdown endpoint or Dapr is set to run it as a native sidecar",
		optOut: daprEnabled, off: "false", stop: daprNative,
	},
}

func (s *sidecar) outlives(pod Pod) (Fault, bool) {
	if !s.lingers(pod) {
		return Fault{}, false
	}
	message := fmt.Sprintf("these batch pods would get %s, which may keep them from ever finishing unless %s; set %s to %q",
		s.name, s.unless, s.optOut, s.off)
	if s.stop.Name != "" {
		message += fmt.Sprintf(`, or %s to "true" if they need it`, s.stop)
	}
	return Fault{Check: config.BatchSidecar, Key: s.optOut, Message: message}, true
}
