package known

const (
	kumaPrecheck = "kumahq/kuma pkg/plugins/runtime/k8s/webhooks/injector/precheck.go"
	kumaUpgrades = "kumahq/kuma UPGRADE.md"
)

var (
	kumaInject = label("kuma.io/sidecar-injection")

	kuma = Reader{Name: "Kuma"}
)

var kumaRows = []Row{
	{Key: kumaInject, Reader: kuma, On: OnPod | OnNamespace,
		Values: oneOf("enabled", "disabled", "true", "false", "yes", "no"), Refused: true, Source: kumaPrecheck},
	{Key: label("kuma.io/mesh"), Reader: kuma, On: OnPod | OnNamespace, Source: kumaPrecheck},
	{Key: annotation("kuma.io/virtual-probes"), Reader: kuma, On: OnPod,
		RetiredIn: "Kuma 3.0", instead: "the application probe proxy", Source: kumaUpgrades},
	{Key: annotation("kuma.io/virtual-probes-port"), Reader: kuma, On: OnPod, Values: Values{Numeric: true},
		RetiredIn: "Kuma 3.0", instead: `the annotation "kuma.io/application-probe-proxy-port"`, Source: kumaUpgrades},
	{Key: annotation("kuma.io/application-probe-proxy-port"), Reader: kuma, On: OnPod, Values: Values{Numeric: true},
		Source: "kumahq/kuma pkg/plugins/runtime/k8s/metadata/annotations.go"},
}

func kumaInjects(pod Pod) bool {
	value, _ := pod.inherited(kumaInject)
	return value == "enabled" || value == "true" || value == "yes"
}
