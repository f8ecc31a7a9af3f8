package known

import (
	"fmt"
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
	{Key: label("sidecar.opentelemetry.io/injected"), Reader: openTelemetry, On: OnPod, Reserved: true, Source: openTelemetrySidecar},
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
		crossCheck: func(pod Pod, key meta.Key, value string) (Problem, bool) {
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
func inAnotherNamespace(pod Pod, kind string, key meta.Key, value string) (Problem, bool) {
	if pod.Input == nil || value == "" || amongFolded(value, "false") {
		return Problem{}, false
	}
	wanted := requestedResource(pod, key, value)
	found, ok := pod.Input.OnlyElsewhere(kind, wanted)
	if !ok {
		return Problem{}, false
	}
	return ignored(key, fmt.Sprintf("is %s, so %s looks for the %s in namespace %s, but the input has it only elsewhere; use %s",
		phrase.Quote(value), openTelemetry.Name, kind, phrase.Quote(wanted.Namespace), phrase.Quote(found))), true
}

// openTelemetryOfNamespace is inAnotherNamespace for the requests that a pod leaves to its Namespace.
func openTelemetryOfNamespace(pod Pod) (Problem, bool) {
	if len(pod.Namespace[meta.Annotations]) == 0 {
		return Problem{}, false
	}
	for i := range openTelemetryRows {
		row := &openTelemetryRows[i]
		value, ok := pod.Namespace.Get(row.Key)
		if !ok || row.crossCheck == nil || pod.value(row.Key) != "" {
			continue
		}
		if problem, found := row.crossCheck(pod, row.Key, value); found {
			problem.Message = "the Namespace's " + problem.Message
			return problem, true
		}
	}
	return Problem{}, false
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
