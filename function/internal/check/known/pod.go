package known

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Pod is what the readers of known keys see.
type Pod struct {
	// Meta is the labels and annotations of the pod template.
	Meta meta.Set
	// Workload is those of the workload around it. It is zero if they are the pod's own, or may be copied to the pod.
	Workload meta.Set
	// Namespace is zero if the Namespace is not in the input.
	Namespace meta.Set
	// Containers names the containers and init containers. It is nil if they are not known.
	Containers  []string
	HostNetwork bool
	// Batch is set if the pods run to completion.
	Batch bool
	// IsTemplate is set if the API server validates the pod as a template, to which no webhook has added yet.
	IsTemplate bool
	// IsPartial is set if Meta is laid over other keys, as a patch's is. Nothing is concluded from a missing key then.
	IsPartial bool
	// ByPolicy is set if an admission policy sets the annotations, on pods that no manifest describes.
	ByPolicy bool
	// Input is nil if nothing more is known.
	Input Input
}

// Input answers the questions for which more of the input has to be parsed. Review asks only when it has a reason to.
type Input interface {
	// Spec is zero if the workload has no pod spec.
	Spec() Spec
	// Namespace is the name of the pod's namespace, or "" if that is not known.
	Namespace() string
	// AzureServiceAccount returns the name of the pod's ServiceAccount, if that has the annotation AzureClientID.
	AzureServiceAccount() (name string, ok bool)
	// ServicePorts returns the ports of the Services that select the pod.
	ServicePorts() []ServicePort
	// OnlyElsewhere returns an Instrumentation or sidecar Collector, as namespace/name, if the input has the wanted one
	// only in other namespaces. An empty name stands for any.
	OnlyElsewhere(kind string, wanted types.NamespacedName) (found string, ok bool)
}

// Spec is the rarely needed part of a pod spec.
type Spec struct {
	// Complete is set if no operator or patch adds to the spec.
	Complete bool
	// Volumes includes a StatefulSet's claim templates.
	Volumes []Volume
	// Ports are those of all containers.
	Ports             []ContainerPort
	Profiles          Profiles
	ContainerProfiles map[string]Profiles
}

// Volume is one of a pod's volumes.
type Volume struct {
	Name string
	// Claim is the name of its PersistentVolumeClaim, and Driver that of its CSI driver, if it has one.
	Claim, Driver string
	// Audiences are those of the service account tokens that it projects.
	Audiences []string
}

// ContainerPort is a port that a container declares.
type ContainerPort struct {
	Name, Number string
}

// ServicePort is one port of a Service. Target is a number or a container port's name, and equals Port if it is not given.
type ServicePort struct {
	Service, Port, Target string
}

func (p Pod) spec() Spec {
	if p.Input == nil {
		return Spec{}
	}
	return p.Input.Spec()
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

// hasName reports whether a name is among the labels or the annotations.
func hasName(set meta.Set, name string) bool {
	_, isLabel := set.Get(label(name))
	_, isAnnotation := set.Get(annotation(name))
	return isLabel || isAnnotation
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
		return isDNSLabel(container)
	}
	return slices.Contains(p.Containers, container) || slices.Contains(injectedContainers, container)
}

// hasWhenValidated reports whether the API server may see a container of this name. It validates a template as it is,
// and a Pod after the webhooks.
func (p Pod) hasWhenValidated(container string) bool {
	if p.IsTemplate && len(p.Containers) > 0 {
		return slices.Contains(p.Containers, container)
	}
	return p.mayRun(container)
}
