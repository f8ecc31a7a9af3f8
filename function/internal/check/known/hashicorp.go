package known

import "fmt"

const (
	consulWebhook = "hashicorp/consul-k8s control-plane/connect-inject/webhook"
	vaultAgent    = "hashicorp/vault-k8s agent-inject/agent/agent.go"
	vaultKeys     = "hashicorp/vault-k8s agent-inject/agent/annotations.go"
)

var (
	consulInject = annotation("consul.hashicorp.com/connect-inject")
	consulStatus = annotation("consul.hashicorp.com/connect-inject-status")
	consulNative = annotation("consul.hashicorp.com/enable-consul-dataplane-as-sidecar")
	consulProxy  = annotation("consul.hashicorp.com/transparent-proxy")

	// The switch is parsed on every pod that has no status yet, the other keys only when it is on.
	consulSwitch = Reader{Name: "Consul's injector", skips: consulInjected}
	consul       = Reader{Name: consulSwitch.Name, skips: consulSkips}
	consulDNS    = Reader{Name: consul.Name, skips: consulSkipsDNS}
)

var consulRows = []Row{
	{Key: consulInject, Reader: consulSwitch, On: OnPod, Values: goBool, Refused: true, Source: consulWebhook},
	{Key: consulNative, Reader: consul, On: OnPod, Values: optional(goBool), Refused: true, Source: consulWebhook},
	// A Namespace takes these two as labels, but a pod only as annotations.
	{Key: consulProxy, Reader: consul, On: OnPod, Values: goBool, Refused: true, Source: consulWebhook},
	{Key: annotation("consul.hashicorp.com/consul-dns"), Reader: consulDNS, On: OnPod, Values: goBool, Refused: true, Source: consulWebhook},
	{Key: consulStatus, Reader: consul, On: OnPod, Reserved: true, Source: consulWebhook},
	{Key: label(consulStatus.Name), Reader: consul, On: OnPod, Reserved: true, Source: consulWebhook},
	{Key: label("consul.hashicorp.com/connect-inject-managed-by"), Reader: consul, On: OnPod, Reserved: true, Source: consulWebhook},
}

func consulInjected(pod Pod) bool { return pod.value(consulStatus) != "" }

// consulSkips goes by the chart's connectInject.default, which is false.
func consulSkips(pod Pod) bool { return !isTrue(pod.value(consulInject)) || consulInjected(pod) }

func consulSkipsDNS(pod Pod) bool { return consulSkips(pod) || isFalse(pod.value(consulProxy)) }

func consulKeepsRunning(pod Pod) bool {
	return !consulSkips(pod) && !isTrue(pod.value(consulNative))
}

var (
	vaultInject     = annotation("vault.hashicorp.com/agent-inject")
	vaultStatus     = annotation("vault.hashicorp.com/agent-inject-status")
	vaultInitOnly   = annotation("vault.hashicorp.com/agent-pre-populate-only")
	vaultQuit       = annotation("vault.hashicorp.com/agent-enable-quit")
	vaultRole       = annotation("vault.hashicorp.com/role")
	vaultConfigRole = annotation("vault.hashicorp.com/auth-config-role")
	vaultConfigMap  = annotation("vault.hashicorp.com/agent-configmap")
	vaultAuthType   = annotation("vault.hashicorp.com/auth-type")

	// The switch is parsed on every pod, the other keys only when it is on.
	vaultSwitch = Reader{Name: "Vault's injector"}
	vault       = Reader{Name: vaultSwitch.Name, skips: vaultSkips}
)

var vaultRows = []Row{
	{Key: vaultInject, Reader: vaultSwitch, On: OnPod, Values: optional(goBool), Refused: true, Source: vaultAgent},
	{Key: vaultInitOnly, Reader: vault, On: OnPod, Values: optional(goBool), Refused: true, Source: vaultKeys},
	{Key: vaultQuit, Reader: vault, On: OnPod, Values: optional(goBool), Refused: true, Source: vaultKeys},
	{Key: vaultRole, Reader: vault, On: OnPod, Source: vaultAgent},
	{Key: vaultConfigRole, Reader: vault, On: OnPod, Source: vaultAgent},
	{Key: vaultConfigMap, Reader: vault, On: OnPod, Source: vaultAgent},
	{Key: vaultAuthType, Reader: vault, On: OnPod, Source: vaultAgent},
	{Key: annotation("vault.hashicorp.com/agent-inject-secret-*"), Reader: vault, On: OnPod, Source: vaultKeys},
	{Key: annotation("vault.hashicorp.com/agent-inject-template-*"), Reader: vault, On: OnPod, Expands: true, Source: vaultKeys},
	{Key: annotation("vault.hashicorp.com/agent-inject-command-*"), Reader: vault, On: OnPod, Expands: true, Source: vaultKeys},
	{Key: annotation("vault.hashicorp.com/agent-*json-patch"), Reader: vault, On: OnPod, Expands: true, Source: vaultKeys},
	// Only "injected" stops the injector. Users set "update" to have it run again.
	{Key: vaultStatus, Reader: vault, On: OnPod, Reserved: true, Allowed: "update", Source: vaultAgent},
}

func vaultSkips(pod Pod) bool {
	return !isTrue(pod.value(vaultInject)) || pod.value(vaultStatus) == "injected"
}

// vaultKeepsRunning assumes that a pod which enables the agent's quit endpoint also calls it.
func vaultKeepsRunning(pod Pod) bool {
	return !vaultSkips(pod) && !isTrue(pod.value(vaultInitOnly)) && !isTrue(pod.value(vaultQuit))
}

func vaultWithoutRole(pod Pod) (Problem, bool) {
	if vaultSkips(pod) || pod.value(vaultRole) != "" || pod.value(vaultConfigRole) != "" || pod.value(vaultConfigMap) != "" {
		return Problem{}, false
	}
	if method := pod.value(vaultAuthType); method != "" && method != "kubernetes" {
		return Problem{}, false
	}
	return refused(vaultInject, fmt.Sprintf(
		"asks for an agent that has no role to log in with, so %s would refuse the pod; set %s, or name another method in %s",
		vault.Name, vaultRole, vaultAuthType)), true
}
