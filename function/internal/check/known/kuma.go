package known

const (
	kumaPrecheck = "kumahq/kuma pkg/plugins/runtime/k8s/webhooks/injector/precheck.go"
	kumaUpgrades = "kumahq/kuma UPGRADE.md"
)

var (
	kumaInject    = label("kuma.io/sidecar-injection")
	kumaZoneProxy = label("k8s.kuma.io/zone-proxy-type")

	kuma = Reader{Name: "Kuma", skips: kumaSkips}
)

var kumaRows = []Row{
	{Key: kumaInject, Reader: kuma, On: OnPod | OnNamespace,
		Values: oneOf("enabled", "disabled", "true", "false", "yes", "no"), Refused: true, Webhook: true, Source: kumaPrecheck},
	{Key: label("kuma.io/mesh"), Reader: kuma, On: OnPod | OnNamespace, Webhook: true, Source: kumaPrecheck},
	{Key: annotation("kuma.io/virtual-probes"), Reader: kuma, On: OnPod,
		RetiredIn: "Kuma 3.0", instead: "the application probe proxy", Source: kumaUpgrades},
	{Key: annotation("kuma.io/virtual-probes-port"), Reader: kuma, On: OnPod, Values: Values{Numeric: true},
		RetiredIn: "Kuma 3.0", instead: `the annotation "kuma.io/application-probe-proxy-port"`, Source: kumaUpgrades},
	{Key: annotation("kuma.io/application-probe-proxy-port"), Reader: kuma, On: OnPod, Values: Values{Numeric: true},
		Source: "kumahq/kuma pkg/plugins/runtime/k8s/metadata/annotations.go"},
}

// kumaSkips reports whether the webhook's selectors keep the pod from the injector. It follows the selectors of 2.11 and
// later, in deployments/charts/kuma/templates/cp-webhooks-and-secrets.yaml. Zone proxies have a webhook of their own.
func kumaSkips(pod Pod) bool {
	shared, labelled := pod.Namespace.Get(kumaInject)
	called := shared == "enabled" || shared == "true" || pod.value(kumaInject) == "enabled" && (labelled || pod.has(kumaZoneProxy))
	return pod.namespaceKnown() && !called
}

func isKumaOn(value string) bool { return value == "enabled" || value == "true" || value == "yes" }

func kumaInjects(pod Pod) bool {
	value, _ := pod.inherited(kumaInject)
	return isKumaOn(value) && !kumaSkips(pod)
}

// kumaNotCalled finds a pod that asks for a sidecar and stays outside the mesh.
func kumaNotCalled(pod Pod) (Problem, bool) {
	if !isKumaOn(pod.value(kumaInject)) || !kumaSkips(pod) {
		return Problem{}, false
	}
	if _, labelled := pod.Namespace.Get(kumaInject); labelled {
		return misplaced(kumaInject, `brings no sidecar, because in this Namespace Kuma's webhook selects only the value "enabled"; use that`), true
	}
	return misplaced(kumaInject, `brings no sidecar, because since 2.11 Kuma's webhook skips a Namespace without that label; `+
		`set it on the Namespace too, to "disabled" if the other pods are to stay outside the mesh`), true
}
