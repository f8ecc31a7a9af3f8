package known

import (
	"strings"

	"podmeta.dev/podmeta/function/internal/meta"
)

const (
	datadogAdmission = "DataDog/datadog-agent pkg/clusteragent/admission/common/const.go"
	datadogDiscovery = "DataDog/datadog-agent comp/core/autodiscovery/common/utils/annotations.go"
	datadogTags      = "DataDog/datadog-agent pkg/util/kubernetes/const.go"
	datadogTagger    = "DataDog/datadog-agent comp/core/tagger/collectors"
	elasticHints     = "elastic/beats metricbeat/docs/autodiscover-hints.asciidoc"
)

var (
	datadog = Reader{Name: "Datadog"}
	beats   = Reader{Name: "Elastic Beats"}
)

var datadogRows = []Row{
	{Key: label("admission.datadoghq.com/enabled"), Reader: datadog, On: OnPod, Values: trueOrFalse, Webhook: true, Source: datadogAdmission},
	{Key: label("admission.datadoghq.com/config.mode"), Reader: datadog, On: OnPod, Webhook: true, Source: datadogAdmission},
	{Key: annotation("admission.datadoghq.com/*-lib.version"), Reader: datadog, On: OnPod, Source: datadogAdmission},
	datadogCheck("ad.datadoghq.com/*.checks", jsonObject),
	datadogCheck("ad.datadoghq.com/*.check_names", jsonList),
	datadogCheck("ad.datadoghq.com/*.init_configs", jsonList),
	datadogCheck("ad.datadoghq.com/*.instances", jsonList),
	datadogCheck("ad.datadoghq.com/*.logs", jsonList),
	{Key: annotation("ad.datadoghq.com/*.tags"), Reader: datadog, On: OnPod, container: Pod.mayRun, Source: datadogTagger},
	{Key: annotation("ad.datadoghq.com/tags"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTagger},
	{Key: label("tags.datadoghq.com/env"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
	{Key: label("tags.datadoghq.com/service"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
	{Key: label("tags.datadoghq.com/version"), Reader: datadog, On: OnPod, OnWorkloads: true, Source: datadogTags},
}

// A container's name may stand between the prefix and the slash, as in co.elastic.metrics.sidecar/hosts.
var elasticRows = []Row{
	{Key: annotation("co.elastic.logs*"), Reader: beats, On: OnPod, Expands: true, Source: elasticHints},
	{Key: annotation("co.elastic.metrics*"), Reader: beats, On: OnPod, Expands: true, Source: elasticHints},
}

func datadogCheck(name string, values Values) Row {
	return Row{Key: annotation(name), Reader: datadog, On: OnPod, Values: values, Expands: true, container: isDatadogTarget, Source: datadogDiscovery}
}

// isDatadogTarget reports whether a name is a container's, or an alias that a check.id annotation gives to one.
func isDatadogTarget(pod Pod, name string) bool {
	if pod.mayRun(name) {
		return true
	}
	for key, alias := range pod.Meta[meta.Annotations].All() {
		if alias == name && strings.HasPrefix(key, "ad.datadoghq.com/") && strings.HasSuffix(key, ".check.id") {
			return true
		}
	}
	return false
}
