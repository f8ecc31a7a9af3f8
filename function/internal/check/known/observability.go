package known

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"podmeta.dev/podmeta/function/internal/meta"
)

const (
	openTelemetryKeys = "open-telemetry/opentelemetry-operator internal/instrumentation/annotation.go"
	prometheusExample = "istio/istio samples/addons/prometheus.yaml"
	datadogAdmission  = "DataDog/datadog-agent pkg/clusteragent/admission/common/const.go"
	datadogDiscovery  = "DataDog/datadog-agent comp/core/autodiscovery/common/utils/annotations.go"
	datadogTags       = "DataDog/datadog-agent pkg/util/kubernetes/const.go"
)

var (
	openTelemetry = Reader{Name: "the OpenTelemetry operator"}
	// Prometheus has no keys of its own. These are a convention that scrape configs follow.
	prometheus = Reader{Name: "the usual Prometheus scrape config"}
	datadog    = Reader{Name: "Datadog"}

	openTelemetryChoice = Values{text: `"true", "false", or a resource as "name" or "namespace/name"`, valid: isOpenTelemetryChoice, orEmpty: true}
)

var openTelemetryRows = []Row{
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-apache-httpd", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-dotnet", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-go", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-java", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-nginx", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-nodejs", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-python", openTelemetryKeys),
	openTelemetrySwitch("instrumentation.opentelemetry.io/inject-sdk", openTelemetryKeys),
	openTelemetrySwitch("sidecar.opentelemetry.io/inject", "open-telemetry/opentelemetry-operator pkg/sidecar/annotation.go"),
	openTelemetryContainers("instrumentation.opentelemetry.io/container-names"),
	openTelemetryContainers("instrumentation.opentelemetry.io/*-container-names"),
	{Key: annotation("instrumentation.opentelemetry.io/otel-go-auto-target-exe"), Reader: openTelemetry, On: OnPod, Source: openTelemetryKeys},
}

var prometheusRows = []Row{
	{Key: annotation("prometheus.io/scrape"), Reader: prometheus, On: OnPod, Values: trueOrFalse, Otherwise: "skips the pod", Source: prometheusExample},
	{Key: annotation("prometheus.io/port"), Reader: prometheus, On: OnPod, Values: port, Source: prometheusExample},
	{Key: annotation("prometheus.io/path"), Reader: prometheus, On: OnPod, Source: prometheusExample},
	{Key: annotation("prometheus.io/scheme"), Reader: prometheus, On: OnPod, Values: oneOf("http", "https"), Source: prometheusExample},
}

var datadogRows = []Row{
	{Key: label("admission.datadoghq.com/enabled"), Reader: datadog, On: OnPod, Values: trueOrFalse, Source: datadogAdmission},
	{Key: label("admission.datadoghq.com/config.mode"), Reader: datadog, On: OnPod, Source: datadogAdmission},
	{Key: annotation("admission.datadoghq.com/*-lib.version"), Reader: datadog, On: OnPod, Source: datadogAdmission},
	datadogCheck("ad.datadoghq.com/*.checks", jsonObject),
	datadogCheck("ad.datadoghq.com/*.check_names", jsonList),
	datadogCheck("ad.datadoghq.com/*.init_configs", jsonList),
	datadogCheck("ad.datadoghq.com/*.instances", jsonList),
	datadogCheck("ad.datadoghq.com/*.logs", jsonList),
	{Key: label("tags.datadoghq.com/env"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
	{Key: label("tags.datadoghq.com/service"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
	{Key: label("tags.datadoghq.com/version"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
}

func openTelemetrySwitch(name, source string) Row {
	return Row{Key: annotation(name), Reader: openTelemetry, On: OnPod | OnNamespace, Values: openTelemetryChoice,
		Otherwise: "looks for a resource of that name, and injects nothing without one", Source: source}
}

func openTelemetryContainers(name string) Row {
	return Row{Key: annotation(name), Reader: openTelemetry, On: OnPod | OnNamespace,
		Values:    Values{text: "names of the pod's containers between commas, with no spaces", valid: listOf(",", isListedContainer)},
		Otherwise: "may not instrument the containers that are meant", Source: openTelemetryKeys}
}

// isOpenTelemetryChoice takes a word such as "yes" for a mistake, although a resource could have that name.
func isOpenTelemetryChoice(_ Pod, value string) bool {
	if amongFolded(value, "true", "false") {
		return true
	}
	if namespace, name, ok := strings.Cut(value, "/"); ok {
		return len(validation.IsDNS1123Label(namespace)) == 0 && len(validation.IsDNS1123Subdomain(name)) == 0
	}
	return !soundsOn(value) && !soundsOff(value) && len(validation.IsDNS1123Subdomain(value)) == 0
}

func datadogCheck(name string, values Values) Row {
	return Row{Key: annotation(name), Reader: datadog, On: OnPod, Values: values, container: isDatadogTarget, Source: datadogDiscovery}
}

// isDatadogTarget reports whether a name is a container's, or an alias that a check.id annotation gives to one.
func isDatadogTarget(pod Pod, name string) bool {
	if pod.mayRun(name) {
		return true
	}
	for key, alias := range pod.Meta[meta.Annotations] {
		if alias == name && strings.HasPrefix(key, "ad.datadoghq.com/") && strings.HasSuffix(key, ".check.id") {
			return true
		}
	}
	return false
}
