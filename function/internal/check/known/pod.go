package known

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Pod is what the readers of known keys see.
type Pod struct {
	Meta        meta.Set // the pod template's labels and annotations
	Owner       meta.Set // the workload's own metadata; zero when that is the pod's metadata (a bare Pod)
	Namespace   meta.Set // zero when the Namespace is not in the input
	Containers  []string // container and init container names; nil when unknown
	HostNetwork bool
	Batch       bool // the pods run to completion
}

func (p Pod) has(key meta.Key) bool {
	_, ok := p.Meta.Get(key)
	return ok
}

func (p Pod) value(key meta.Key) string {
	value, _ := p.Meta.Get(key)
	return value
}

// inherited is the pod's value for a key or, if it has none, its Namespace's.
func (p Pod) inherited(key meta.Key) (string, bool) {
	if value, ok := p.Meta.Get(key); ok {
		return value, true
	}
	return p.Namespace.Get(key)
}

func (p Pod) namespaceKnown() bool {
	return p.Namespace[meta.Labels] != nil || p.Namespace[meta.Annotations] != nil
}

// injectedContainers are added at admission, so keys may name them although no template does.
var injectedContainers = []string{
	"azwi-proxy", "azwi-proxy-init",
	"consul-connect-inject-init", "consul-dataplane",
	"daprd",
	"istio-init", "istio-proxy", "istio-validation",
	"kuma-init", "kuma-sidecar",
	"linkerd-init", "linkerd-network-validator", "linkerd-proxy",
	"otc-container",
	"vault-agent", "vault-agent-init",
}

// mayRun reports whether the running pod may have a container of this name.
func (p Pod) mayRun(container string) bool {
	if len(p.Containers) == 0 {
		return isContainerName(container)
	}
	return slices.Contains(p.Containers, container) || slices.Contains(injectedContainers, container)
}
