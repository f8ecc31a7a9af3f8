package known

import "strings"

const daprSidecar = "dapr/dapr pkg/injector/patcher/sidecar.go"

var (
	daprEnabled = annotation("dapr.io/enabled")
	daprNative  = annotation("dapr.io/enable-native-sidecar")

	dapr = Reader{Name: "Dapr", skips: daprSkips}

	daprBool  = Values{text: `"true" or "false"`, valid: isDaprBool, orEmpty: true}
	daprAppID = Values{text: "at most 58 lower-case letters, digits and dashes, not starting with a dash", valid: isDaprAppID, orEmpty: true}
)

var daprRows = []Row{
	daprSwitch(daprEnabled.Name),
	daprSwitch(daprNative.Name),
	daprSwitch("dapr.io/enable-api-logging"),
	daprSwitch("dapr.io/enable-app-health-check"),
	daprSwitch("dapr.io/enable-debug"),
	daprSwitch("dapr.io/enable-metrics"),
	daprSwitch("dapr.io/enable-profiling"),
	daprSwitch("dapr.io/disable-builtin-k8s-secret-store"),
	daprSwitch("dapr.io/inject-pluggable-components"),
	daprSwitch("dapr.io/log-as-json"),

	{Key: annotation("dapr.io/app-id"), Reader: dapr, On: OnPod, Values: daprAppID, Refused: true, Source: "dapr/dapr pkg/validation/validation.go"},
	// The kubelet expands $(X) in the sidecar's environment.
	{Key: annotation("dapr.io/env"), Reader: dapr, On: OnPod, Expands: true, Source: daprSidecar},
	daprSetting("dapr.io/app-protocol", Values{}),
	daprSetting("dapr.io/config", Values{}),
	daprSetting("dapr.io/app-port", optional(wholeNumber)),
	daprSetting("dapr.io/debug-port", wholeNumber),
	daprSetting("dapr.io/grpc-port", wholeNumber),
	daprSetting("dapr.io/internal-grpc-port", wholeNumber),
	daprSetting("dapr.io/metrics-port", wholeNumber),
	daprSetting("dapr.io/app-max-concurrency", wholeNumber),
	daprSetting("dapr.io/app-health-probe-interval", wholeNumber),
	daprSetting("dapr.io/app-health-probe-timeout", wholeNumber),
	daprSetting("dapr.io/app-health-threshold", wholeNumber),
	daprSetting("dapr.io/graceful-shutdown-seconds", wholeNumber),
	daprSetting("dapr.io/sidecar-liveness-probe-*", wholeNumber),
	daprSetting("dapr.io/sidecar-readiness-probe-*", wholeNumber),
	daprSetting("dapr.io/sidecar-cpu-request", optional(quantity)),
	daprSetting("dapr.io/sidecar-cpu-limit", optional(quantity)),
	daprSetting("dapr.io/sidecar-memory-request", optional(quantity)),
	daprSetting("dapr.io/sidecar-memory-limit", optional(quantity)),

	{Key: annotation("dapr.io/app-ssl"), Reader: dapr, On: OnPod, Values: daprBool, Otherwise: `takes it as "false"`,
		Deprecated: true, instead: `the annotation "dapr.io/app-protocol"`, Source: daprSidecar},
	{Key: annotation("dapr.io/http-max-request-size"), Reader: dapr, On: OnPod, Values: wholeNumber,
		Deprecated: true, instead: `the annotation "dapr.io/max-body-size"`, Source: daprSidecar},
	{Key: annotation("dapr.io/http-read-buffer-size"), Reader: dapr, On: OnPod, Values: wholeNumber,
		Deprecated: true, instead: `the annotation "dapr.io/read-buffer-size"`, Source: daprSidecar},

	daprRenamed("dapr.io/id", "dapr.io/app-id"),
	daprRenamed("dapr.io/port", "dapr.io/app-port"),
	daprRenamed("dapr.io/protocol", "dapr.io/app-protocol"),
}

func daprSetting(name string, values Values) Row {
	return Row{Key: annotation(name), Reader: dapr, On: OnPod, Values: values, Source: daprSidecar}
}

func daprSwitch(name string) Row {
	row := daprSetting(name, daprBool)
	row.Otherwise = `takes it as "false"`
	return row
}

func daprRenamed(from, to string) Row {
	return Row{Key: annotation(from), Reader: dapr, On: OnPod,
		RetiredIn: "Dapr 1.0", instead: `the annotation "` + to + `"`, Source: "dapr/dapr docs/release_notes/v1.0.0-rc.1.md"}
}

// isDaprAppID tests the name of the Service that Dapr creates for the app, as its injector does.
func isDaprAppID(_ Pod, id string) bool { return isDNSLabel(id + "-dapr") }

func daprSkips(pod Pod) bool { return !isDaprTrue(pod.value(daprEnabled)) }

func isDaprTrue(value string) bool {
	return amongFolded(strings.TrimSpace(value), "y", "yes", "true", "t", "on", "1")
}

// isDaprBool rejects a value such as "enabled", which a person reads as on and Dapr as off.
func isDaprBool(_ Pod, value string) bool {
	return isDaprTrue(value) || readsAsOff(value) || amongFolded(value, "n", "f")
}

func daprKeepsRunning(pod Pod) bool {
	return !daprSkips(pod) && !isDaprTrue(pod.value(daprNative))
}
