package known

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

type example struct{ good, bad []string }

// examples are by the description of the values, so each is also a test of what the manual says.
var examples = map[string]example{
	`"true" or "false"`:                                     {[]string{"true", "false"}, []string{"enabled", "ture"}},
	`"true", "false" or "on-completion"`:                    {[]string{"true", "on-completion"}, []string{"True", "no"}},
	`"true", or no such key to go without`:                  {[]string{"true", ""}, []string{"false", "No"}},
	`"enabled" or "disabled"`:                               {[]string{"enabled"}, []string{"true"}},
	`"enabled", "disabled" or "ingress"`:                    {[]string{"ingress", ""}, []string{"true", "Enabled"}},
	`"ambient" or "none"`:                                   {[]string{"none"}, []string{"sidecar"}},
	`"http" or "https"`:                                     {[]string{"https"}, []string{"HTTP"}},
	`"REDIRECT", "TPROXY" or "NONE"`:                        {[]string{"TPROXY"}, []string{"tproxy", ""}},
	"a whole number":                                        {[]string{"3", "-1"}, []string{"3s", "1.5"}},
	"one port number":                                       {[]string{"80", "65535"}, []string{"65536", "http", "80,81", ""}},
	"a number of seconds from 3600 to 86400":                {[]string{"3600", "86400", ""}, []string{"3599", "86401", "1h"}},
	"a number of seconds, at least 600":                     {[]string{"600"}, []string{"599", "1h"}},
	"a JSON list":                                           {[]string{"[]", ` [{"a": "b"}]`}, []string{"{}", "[{a: b}]"}},
	"a JSON list of valid tolerations":                      {[]string{"", `[{"operator": "Exists"}]`, `[{"key": "a", "value": "b", "effect": "NoExecute", "tolerationSeconds": 5}]`}, []string{"[1]", "[{}]", `[{"key": "a", "effect": "Never"}]`}},
	"a JSON object":                                         {[]string{`{"redis": {}}`}, []string{"[]", `{"a": 1,}`}},
	"a ProxyConfig as a YAML or JSON map":                   {[]string{"concurrency: 2\n", `{"concurrency": 2}`, ""}, []string{"concurrency", "a: [", "- a"}},
	"the name of one of the pod's containers":               {[]string{"app", "istio-proxy", ""}, []string{"ap"}},
	"names of the pod's containers between semicolons":      {[]string{"app; setup;", ""}, []string{"app,setup", "ap"}},
	`a quantity such as "100m" or "128Mi"`:                  {[]string{"100m", "0.5", "1Gi"}, []string{"1GB", "100 m"}},
	"port numbers between commas, with no ranges":           {[]string{"80, 443", "0", " "}, []string{"*", "80-90", "80,", "65536"}},
	`"*" or ` + istioPorts.text:                             {[]string{"*", "80", ""}, []string{"*,80"}},
	istioRanges.text:                                        {[]string{"10.0.0.0/8,fd00::/8", ""}, []string{"*", "10.0.0.1", "10.0.0.0/8, fd00::/8"}},
	`"*" or ` + istioRanges.text:                            {[]string{"*", "10.0.0.0/8", ""}, []string{"10.0.0.1"}},
	istioCount.text:                                         {[]string{"0", "4294967295"}, []string{"-1", "+1", "5s", ""}},
	istioInterfaces.text:                                    {[]string{"eth0, net1.5", ""}, []string{"eth0,", "0eth", "eth+", "sixteen-letters-"}},
	linkerdSkipped.text:                                     {[]string{"25,4000-4010,", ""}, []string{"25, 587", "smtp", "90-80", "1-2-3", "65536", "*"}},
	linkerdOpaque.text:                                      {[]string{"25, 4000-4010, smtp", ""}, []string{"25;587", "25 587", "90-80", "65536"}},
	daprAppID.text:                                          {[]string{"web-1", "web-", strings.Repeat("a", 58), ""}, []string{"Web", "shop.web", "-web", strings.Repeat("a", 59)}},
	volumeNames.text:                                        {[]string{"data,logs", ""}, []string{"data, logs", "data;logs", "*"}},
	duration.text:                                           {[]string{"3m", ""}, []string{"180"}},
	errorMode.String():                                      {[]string{"Fail", ""}, []string{"fail"}},
	deletionCost.text:                                       {[]string{"0", "-5", "2147483647"}, []string{"+1", "01", "2147483648", ""}},
	appArmorProfile.text:                                    {[]string{"runtime/default", "localhost/x", ""}, []string{"docker/default"}},
	seccompProfile.text:                                     {[]string{"docker/default", "localhost/a..b/c"}, []string{"RuntimeDefault", "localhost//a", "localhost/../a", ""}},
	linkerdPolicies.String():                                {[]string{"audit"}, []string{"all"}},
	openTelemetryChoice.text:                                {[]string{"TRUE", "java.v2", "otel/java"}, []string{"yes", "disabled", "a/b/c", "My Java"}},
	`"true", "false" or a positive duration such as "30m"`:  {[]string{"true", "false", "1h30m"}, []string{"True", "0s", "30"}},
	`"enabled", "disabled", "true", "false", "yes" or "no"`: {[]string{"yes"}, []string{"on", ""}},
	"names of the pod's containers between commas, with no spaces": {[]string{"app,setup", ""}, []string{"app, setup", "app;setup"}},
}

func concrete(row *Row) meta.Key {
	return meta.Key{Map: row.Key.Map, Name: strings.Replace(row.Key.Name, "*", "app", 1)}
}

func TestRowsAreComplete(t *testing.T) {
	for i := range Table {
		row := &Table[i]
		t.Run(row.Key.String(), func(t *testing.T) {
			if row.Source == "" || row.Remedy() == "" || row.Reader.Name == "" || row.On == 0 {
				t.Errorf("lacks a source, remedy, reader or place: %+v", row)
			}
			if problems := validation.IsQualifiedName(concrete(row).Name); len(problems) > 0 {
				t.Errorf("is not a key: %v", problems)
			}
			if lookup(concrete(row)) != row {
				t.Error("is a duplicate, or hidden by another row")
			}
			if strings.Contains(firstWord(row.Key.Name), "*") || row.Reserved && row.Key != concrete(row) {
				t.Error("has a * where none can be")
			}
			if (row.Deprecated || row.RetiredIn != "") != (row.instead != "") {
				t.Error("must name a replacement if, and only if, it is deprecated or retired")
			}
			if (row.Refused || row.Otherwise != "") && !row.Values.restricted() || row.Refused && row.Otherwise != "" {
				t.Error("must have values that can be bad, and one outcome for those")
			}
		})
	}
}

func TestEachRowJudgesItsValues(t *testing.T) {
	for i := range Table {
		row := &Table[i]
		if !row.Values.restricted() {
			continue
		}
		t.Run(row.Key.String(), func(t *testing.T) {
			values := examples[row.Values.String()]
			if len(values.good) == 0 || len(values.bad) == 0 {
				t.Fatalf("no examples of %s", row.Values)
			}
			for _, value := range values.good {
				if problem, found := reviewValue(concrete(row), value); found {
					t.Errorf("%q: %s", value, problem.Message)
				}
			}
			for _, value := range values.bad {
				problem, found := reviewValue(concrete(row), value)
				if !found || problem.Ignored == row.Refused || !strings.Contains(problem.Message, row.Values.String()) {
					t.Errorf("%q: got %+v, want a problem that lists the values, with Ignored %t", value, problem, !row.Refused)
				}
			}
		})
	}
}

// reviewValue sets one key on a pod for which every reader is switched on.
func reviewValue(key meta.Key, value string) (Problem, bool) {
	pod := Pod{Containers: []string{"app", "setup"}, Meta: with(meta.Set{}, vaultRole, "app")}
	for _, on := range []meta.Key{azureUse, azureInjectProxy, vaultInject, consulInject, daprEnabled} {
		pod.Meta = with(pod.Meta, on, "true")
	}
	pod.Meta = with(pod.Meta, key, value)
	for _, problem := range Review(pod) {
		if problem.Check == config.UnusableValue {
			return problem, true
		}
	}
	return Problem{}, false
}

func TestReserved(t *testing.T) {
	tests := map[string]struct {
		key   meta.Key
		owner string
	}{
		"a controller's label":                 {label("batch.kubernetes.io/job-name"), "the Job controller"},
		"a label without a prefix":             {label("pod-template-hash"), "the Deployment controller"},
		"an injector's annotation":             {annotation("sidecar.istio.io/status"), "Istio's injector"},
		"a label that is copied from the node": {label("topology.kubernetes.io/zone"), "the API server"},
		"the same name in the other map":       {annotation("job-name"), ""},
		"a label whose annotation is owned":    {label("istio.io/rev"), ""},
		"an unknown key":                       {label("team"), ""},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			if owner, ok := Reserved(test.key); owner != test.owner || ok != (test.owner != "") {
				t.Errorf("got %q, %t; want %q", owner, ok, test.owner)
			}
		})
	}
}

func TestReservedNamesAreReservedButNotReviewed(t *testing.T) {
	for _, m := range meta.Maps {
		names := ReservedNames(m)
		if len(names) == 0 || !slices.IsSorted(names) {
			t.Errorf("%s: got %q, want a sorted list", m, names)
		}
		for _, name := range names {
			if _, ok := Reserved(meta.Key{Map: m, Name: name}); !ok {
				t.Errorf("%s is listed but not reserved", name)
			}
			var keys meta.Set
			keys[m] = meta.Entries{{Name: name, Value: "x"}}
			if problems := append(Review(Pod{Meta: keys}), Review(Pod{Workload: keys})...); len(problems) > 0 {
				t.Errorf("%s: got %+v", name, problems)
			}
		}
	}
}

func TestExceptionsToReservedKeys(t *testing.T) {
	if !Allows(vaultStatus, "update") || Allows(vaultStatus, "injected") || Allows(consulStatus, "") {
		t.Error(`want only Vault's status "update" to be allowed`)
	}
	if !IsJobLabel(label("job-name")) || IsJobLabel(annotation("job-name")) || IsJobLabel(label("pod-template-hash")) {
		t.Error("want only the label job-name to be a Job's")
	}
}

func TestExpandsAndReadByWebhook(t *testing.T) {
	tests := []struct {
		key              meta.Key
		expands, webhook bool
	}{
		{annotation("vault.hashicorp.com/agent-inject-template-env"), true, false},
		{annotation("co.elastic.metrics.sidecar/hosts"), true, false},
		{annotation("pre.hook.backup.velero.io/command"), true, false},
		{label("ad.datadoghq.com/app.logs"), false, false},
		{annotation("prometheus.io/port"), false, false},
		{istioInjectLabel, false, true},
		{azureUse, false, true},
		{istioInjectAnnotation, false, false},
		{label("tags.datadoghq.com/env"), false, false},
		{label("app"), false, false},
	}
	for _, test := range tests {
		if expands, webhook := Expands(test.key), ReadByWebhook(test.key); expands != test.expands || webhook != test.webhook {
			t.Errorf("%s: got %t and %t, want %t and %t", test.key, expands, webhook, test.expands, test.webhook)
		}
	}
}

func TestMayRefuse(t *testing.T) {
	tests := []struct {
		key           meta.Key
		value, reason string
	}{
		{annotation(appArmorPrefix + "app"), "runtime/default", "lacks that container"},
		{annotation(seccompForPod), "runtime/default", "another profile"},
		{azureInjectProxy, "true", "host network"},
		{annotation("sidecar.istio.io/proxyCPU"), "lots", "a quantity"},
		{annotation("sidecar.istio.io/proxyCPU"), "100m", ""},
		{linkerdInject, "true", ""},
		{label(seccompForPod), "x", ""},
	}
	for _, test := range tests {
		reason, ok := MayRefuse(test.key, test.value)
		if ok != (test.reason != "") || !strings.Contains(reason, test.reason) {
			t.Errorf("%s=%s: got %q, want %q", test.key, test.value, reason, test.reason)
		}
		if ok && !slices.Contains(RefusableNames(test.key.Map), lookup(test.key).Key.Name) {
			t.Errorf("%s is not among the refusable names", test.key)
		}
	}
}

func TestNumeric(t *testing.T) {
	tests := map[string]struct {
		key  meta.Key
		want bool
	}{
		"a token lifetime":        {annotation("azure.workload.identity/service-account-token-expiration"), true},
		"a quantity":              {annotation("sidecar.istio.io/proxyCPU"), true},
		"a list of ports":         {annotation("traffic.sidecar.istio.io/includeInboundPorts"), true},
		"a key under a pattern":   {annotation("dapr.io/sidecar-liveness-probe-threshold"), true},
		"a port in the wrong map": {label("prometheus.io/port"), true},
		"a version":               {label("tags.datadoghq.com/version"), false},
		"an unknown key":          {label("port"), false},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			if got := Numeric(test.key); got != test.want {
				t.Errorf("got %t, want %t", got, test.want)
			}
		})
	}
}
