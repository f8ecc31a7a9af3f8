package known

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

// The kinds that the OpenTelemetry operator injects into pods.
const (
	Instrumentation = "Instrumentation"
	Collector       = "OpenTelemetryCollector"
)

const (
	openTelemetryKeys    = "open-telemetry/opentelemetry-operator internal/instrumentation/annotation.go"
	openTelemetrySidecar = "open-telemetry/opentelemetry-operator pkg/sidecar"
)

var (
	openTelemetry = Reader{Name: "the OpenTelemetry operator"}

	openTelemetryChoice = Values{text: `"true", "false", or a resource as "name" or "namespace/name"`, valid: isOpenTelemetryChoice, orEmpty: true}
)

var openTelemetryRows = []Row{
	instrumentationSwitch("apache-httpd"),
	instrumentationSwitch("dotnet"),
	instrumentationSwitch("go"),
	instrumentationSwitch("java"),
	instrumentationSwitch("nginx"),
	instrumentationSwitch("nodejs"),
	instrumentationSwitch("python"),
	instrumentationSwitch("sdk"),
	openTelemetrySwitch("sidecar.opentelemetry.io/inject", Collector, openTelemetrySidecar),
	{Key: label("sidecar.opentelemetry.io/injected"), Reader: openTelemetry, On: OnPod, Owned: true, Source: openTelemetrySidecar},
	openTelemetryContainers("instrumentation.opentelemetry.io/container-names"),
	openTelemetryContainers("instrumentation.opentelemetry.io/*-container-names"),
	{Key: annotation("instrumentation.opentelemetry.io/otel-go-auto-target-exe"), Reader: openTelemetry, On: OnPod, Source: openTelemetryKeys},
}

func instrumentationSwitch(language string) Row {
	return openTelemetrySwitch("instrumentation.opentelemetry.io/inject-"+language, Instrumentation, openTelemetryKeys)
}

func openTelemetrySwitch(name, kind, source string) Row {
	return Row{Key: annotation(name), Reader: openTelemetry, On: OnPod | OnNamespace, Values: openTelemetryChoice,
		Otherwise: "looks for a resource of that name, and injects nothing without one", Source: source,
		crossCheck: func(pod Pod, key meta.Key, value string) (Fault, bool) {
			return inAnotherNamespace(pod, kind, key, value)
		}}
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
		return isDNSLabel(namespace) && isObjectName(name)
	}
	return !readsAsOn(value) && !readsAsOff(value) && isObjectName(value)
}

// inAnotherNamespace finds a request for a resource that the input has, but not where the operator looks for it.
// A resource that the input lacks altogether may be installed by other means.
func inAnotherNamespace(pod Pod, kind string, key meta.Key, value string) (Fault, bool) {
	if pod.Input == nil || value == "" || amongFolded(value, "false") {
		return Fault{}, false
	}
	wanted := requestedResource(pod, key, value)
	var elsewhere []string
	for _, resource := range pod.Input.OpenTelemetry(kind) {
		switch {
		case wanted.Name != "" && resource.Name != wanted.Name:
		case wanted.Namespace == "" || resource.Namespace == "" || resource.Namespace == wanted.Namespace:
			return Fault{}, false
		default:
			elsewhere = append(elsewhere, resource.String())
		}
	}
	if elsewhere == nil {
		return Fault{}, false
	}
	return ignored(key, fmt.Sprintf("is %s, so %s looks for the %s in namespace %s, but the input has it only elsewhere; use %s",
		phrase.Quote(value), openTelemetry.Name, kind, phrase.Quote(wanted.Namespace), phrase.Quote(slices.Min(elsewhere)))), true
}

// requestedResource has no name if any resource in the namespace will do.
func requestedResource(pod Pod, key meta.Key, value string) types.NamespacedName {
	if amongFolded(value, "true") {
		// The Namespace may name the resource for its pods.
		value, _ = pod.Namespace.Get(key)
	}
	if namespace, name, ok := strings.Cut(value, "/"); ok {
		return types.NamespacedName{Namespace: namespace, Name: name}
	}
	if amongFolded(value, "true", "false") {
		value = ""
	}
	return types.NamespacedName{Namespace: pod.Input.Namespace(), Name: value}
}
