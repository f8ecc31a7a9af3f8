package known

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// keys builds metadata from entries such as "L app=web" and "A note=x".
func keys(entries ...string) meta.Set {
	set := meta.Set{{}, {}}
	for _, entry := range entries {
		name, value, _ := strings.Cut(entry[2:], "=")
		set = with(set, meta.Key{Map: meta.Map(strings.IndexByte("LA", entry[0])), Name: name}, value)
	}
	return set
}

func with(set meta.Set, key meta.Key, value string) meta.Set {
	set[key.Map] = meta.Merge(set[key.Map], meta.Entries{{Name: key.Name, Value: value}})
	return set
}

// podWith returns a pod that has one key, given as in keys, and a container named app.
func podWith(entry string) (Pod, meta.Key) {
	return Pod{Meta: keys(entry), Containers: []string{"app"}}, meta.Key{Map: meta.Map(strings.IndexByte("LA", entry[0])), Name: entry[2:]}
}

// reviewCase wants at most one problem. Its message must contain says.
type reviewCase struct {
	pod  Pod
	want Problem
	says string
}

func wantMisplaced(key meta.Key) Problem { return Problem{Check: config.MisplacedKey, Key: key} }
func wantRefused(key meta.Key) Problem   { return Problem{Check: config.UnusableValue, Key: key} }
func wantIgnored(key meta.Key) Problem {
	return Problem{Check: config.UnusableValue, Key: key, Ignored: true}
}

func runReviews(t *testing.T, tests map[string]reviewCase) {
	t.Helper()
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			problems := Review(test.pod)
			if len(problems) == 0 && test.want == (Problem{}) {
				return
			}
			if len(problems) != 1 {
				t.Fatalf("got %+v, want %+v", problems, test.want)
			}
			got, message := problems[0], problems[0].Message
			t.Log(message)
			if got.Message = ""; got != test.want {
				t.Errorf("got %+v, want %+v", got, test.want)
			}
			if !strings.Contains(message, test.says) || !unicode.IsLower(rune(message[0])) || strings.HasSuffix(message, ".") {
				t.Errorf("want a message in lower case, without a full stop, that says %q", test.says)
			}
		})
	}
}

func TestPlacement(t *testing.T) {
	onWorkload := func(key meta.Key) Problem { return Problem{Check: config.MisplacedKey, Key: key, OnWorkload: true} }
	runReviews(t, map[string]reviewCase{
		"no metadata":  {},
		"unknown keys": {pod: Pod{Meta: keys("L app=web", "A dapr.io/new=x", "A sidecar.istio.io/rewriteAppHTTPProbers=true")}},
		"a label as an annotation": {
			Pod{Meta: keys("A azure.workload.identity/use=true")}, wantMisplaced(annotation(azureUse.Name)), "among the labels"},
		"an annotation as a label, whose value is then not checked": {
			Pod{Meta: keys("L linkerd.io/inject=true")}, wantMisplaced(label(linkerdInject.Name)), "among the annotations"},
		"a copy in the wrong map": {pod: Pod{Meta: keys("L dapr.io/app-id=web", "A dapr.io/app-id=web")}},
		"another value in the wrong map": {
			Pod{Meta: keys("L azure.workload.identity/use=true", "A azure.workload.identity/use=false")}, wantMisplaced(annotation(azureUse.Name)), ""},
		"a Namespace's key": {
			Pod{Meta: keys("L istio-injection=enabled")}, wantMisplaced(istioNamespaceSwitch), "labels of the Namespace"},
		"a ServiceAccount's key, in the wrong map too": {
			Pod{Meta: keys("L iam.gke.io/gcp-service-account=x")}, wantMisplaced(label("iam.gke.io/gcp-service-account")), "annotations of the ServiceAccount"},
		"a retired key": {
			Pod{Meta: keys("A karpenter.sh/do-not-evict=true")}, wantMisplaced(annotation("karpenter.sh/do-not-evict")), "do-not-disrupt"},
		"a renamed key":               {Pod{Meta: keys("A dapr.io/id=web")}, wantMisplaced(annotation("dapr.io/id")), "dapr.io/app-id"},
		"a deprecated key that works": {pod: Pod{Meta: keys("A dapr.io/app-ssl=true")}},

		"a pod's key on the workload": {
			Pod{Workload: keys("A prometheus.io/scrape=true")}, onWorkload(annotation("prometheus.io/scrape")), "annotations of the pod template"},
		"on the workload and in the wrong map": {
			Pod{Workload: keys("A azure.workload.identity/use=true")}, onWorkload(annotation(azureUse.Name)), "labels of the pod template"},
		"on the workload and its pods": {
			pod: Pod{Workload: keys("A sidecar.istio.io/inject=false"), Meta: keys("L sidecar.istio.io/inject=false")}},
		"on the workload and its Namespace": {
			pod: Pod{Workload: keys("A linkerd.io/inject=enabled"), Namespace: keys("A linkerd.io/inject=enabled")}},
		"on the workload against its Namespace": {
			Pod{Workload: keys("A linkerd.io/inject=disabled"), Namespace: keys("A linkerd.io/inject=enabled")}, onWorkload(linkerdInject), ""},
		"keys that workloads have too": {pod: Pod{Workload: keys("L tags.datadoghq.com/env=prod", "L istio.io/rev=default")}},
	})
}

func TestValues(t *testing.T) {
	const (
		lifetime = "azure.workload.identity/service-account-token-expiration"
		appArmor = "container.apparmor.security.beta.kubernetes.io/web"
		consulOn = "A consul.hashicorp.com/connect-inject=true"
		cpu      = "sidecar.istio.io/proxyCPU"
	)
	app := []string{"app"}
	runReviews(t, map[string]reviewCase{
		"a value that is refused": {
			Pod{Meta: keys("L azure.workload.identity/use=true", "A "+lifetime+"=60")}, wantRefused(annotation(lifetime)), "3600"},
		"the same when the webhook is not called": {Pod{Meta: keys("A " + lifetime + "=60")}, wantIgnored(annotation(lifetime)), "3600"},
		"a value that is ignored":                 {Pod{Meta: keys("A linkerd.io/inject=true")}, wantIgnored(linkerdInject), `"enabled"`},
		"a long value is cut": {
			Pod{Meta: keys("A linkerd.io/inject=" + strings.Repeat("é", 500))}, wantIgnored(linkerdInject), `é"... (1000 bytes)`},
		"Istio may be on in an unknown Namespace":     {Pod{Meta: keys("A " + cpu + "=x")}, wantRefused(annotation(cpu)), ""},
		"Istio is off in this Namespace":              {Pod{Meta: keys("A " + cpu + "=x"), Namespace: keys()}, wantIgnored(annotation(cpu)), ""},
		"Consul skips a pod that does not ask for it": {Pod{Meta: keys("A " + consulProxy.Name + "=on")}, wantIgnored(consulProxy), "if it acted"},
		"Consul refuses one that does":                {Pod{Meta: keys(consulOn, "A "+consulProxy.Name+"=on")}, wantRefused(consulProxy), ""},
		"Kuma is not called for this Namespace":       {Pod{Meta: keys("L " + kumaInject.Name + "=on"), Namespace: keys()}, wantIgnored(kumaInject), "if it acted"},
		"Dapr is off":                                 {Pod{Meta: keys("A dapr.io/app-id=My_App")}, wantIgnored(annotation("dapr.io/app-id")), "if it acted"},
		"Consul's DNS without its proxy": {
			Pod{Meta: keys(consulOn, "A consul.hashicorp.com/transparent-proxy=false", "A consul.hashicorp.com/consul-dns=on")},
			wantIgnored(annotation("consul.hashicorp.com/consul-dns")), ""},

		"a profile for a missing container": {Pod{Meta: keys("A " + appArmor + "=unconfined"), Containers: app}, wantRefused(annotation(appArmor)), `"web"`},
		"the containers are unknown":        {pod: Pod{Meta: keys("A " + appArmor + "=unconfined")}},
		"a wrong separator needs no containers": {
			Pod{Meta: keys("A azure.workload.identity/skip-containers=a,b")}, wantIgnored(annotation("azure.workload.identity/skip-containers")), "semicolons"},
		"a check for a missing container": {
			Pod{Meta: keys("A ad.datadoghq.com/web.logs=[]"), Containers: app}, wantIgnored(annotation("ad.datadoghq.com/web.logs")), `"web"`},
		"a check for an alias":              {pod: Pod{Meta: keys("A ad.datadoghq.com/web.logs=[]", "A ad.datadoghq.com/app.check.id=web"), Containers: app}},
		"a check for an injected container": {pod: Pod{Meta: keys("A ad.datadoghq.com/istio-proxy.checks={}"), Containers: app}},
	})
}

func TestCombinations(t *testing.T) {
	const (
		proxy   = "A azure.workload.identity/inject-proxy-sidecar=true"
		agent   = "A vault.hashicorp.com/agent-inject=true"
		canary  = "L istio.io/rev=canary"
		kumaIs  = "L kuma.io/sidecar-injection="
		ambient = "L istio.io/dataplane-mode=ambient"
	)
	meshed := keys("L istio-injection=enabled")
	runReviews(t, map[string]reviewCase{
		"Azure's proxy on the host network": {
			Pod{Meta: keys(proxy, "L azure.workload.identity/use=true"), HostNetwork: true}, wantRefused(azureInjectProxy), "hostNetwork"},
		"the same without the webhook": {pod: Pod{Meta: keys(proxy), HostNetwork: true}},

		"Vault without a role":           {Pod{Meta: keys(agent)}, wantRefused(vaultInject), vaultRole.Name},
		"Vault in a patch":               {pod: Pod{Meta: keys(agent), IsPartial: true, Batch: true}},
		"Vault with its own config":      {pod: Pod{Meta: keys(agent, "A vault.hashicorp.com/agent-configmap=x")}},
		"Vault with a role in the login": {pod: Pod{Meta: keys(agent, "A vault.hashicorp.com/auth-config-role=x")}},
		"Vault with another method":      {pod: Pod{Meta: keys(agent, "A vault.hashicorp.com/auth-type=approle")}},

		"ambient":                           {pod: Pod{Meta: keys(ambient)}},
		"ambient on the host network":       {Pod{Meta: keys(ambient), HostNetwork: true}, wantMisplaced(istioDataplaneMode), "host network"},
		"ambient with a sidecar":            {Pod{Meta: keys(ambient), Namespace: meshed}, wantMisplaced(istioDataplaneMode), istioInjectLabel.Name},
		"ambient with the sidecar declined": {pod: Pod{Meta: keys(ambient, "A sidecar.istio.io/inject=false"), Namespace: meshed}},
		"an exception to ambient":           {pod: Pod{Namespace: keys(ambient), HostNetwork: true}},

		"Istio's annotation cannot opt in": {
			Pod{Meta: keys("A sidecar.istio.io/inject=true"), Namespace: keys()}, wantMisplaced(istioInjectAnnotation), "label"},
		"but an unknown Namespace may": {pod: Pod{Meta: keys("A sidecar.istio.io/inject=true")}},
		"Istio's label overrules the annotation": {
			Pod{Meta: keys("A sidecar.istio.io/inject=false", "L sidecar.istio.io/inject=true")}, wantMisplaced(istioInjectAnnotation), "overrules"},
		"the Namespace overrules Istio's label": {
			Pod{Meta: keys("L sidecar.istio.io/inject=true"), Namespace: keys("L istio-injection=disabled")}, wantMisplaced(istioInjectLabel), `"disabled"`},

		"a revision of the pod's own":      {pod: Pod{Meta: keys(canary), Namespace: keys()}},
		"the Namespace's revision too":     {pod: Pod{Meta: keys(canary), Namespace: keys(canary)}},
		"against the Namespace's revision": {Pod{Meta: keys(canary), Namespace: keys("L istio.io/rev=stable")}, wantMisplaced(istioRevision), `"stable"`},
		"against the default revision": {
			Pod{Meta: keys(canary), Namespace: keys(canary, "L istio-injection=enabled")}, wantMisplaced(istioRevision), "istio-injection"},
		"the default revision by name": {pod: Pod{Meta: keys("L istio.io/rev=default"), Namespace: meshed}},
		"a revision without a sidecar": {pod: Pod{Meta: keys(canary, "L sidecar.istio.io/inject=false"), Namespace: meshed}},

		"Kuma in an unknown Namespace":          {pod: Pod{Meta: keys(kumaIs + "enabled")}},
		"Kuma in a Namespace without its label": {Pod{Meta: keys(kumaIs + "enabled"), Namespace: keys()}, wantMisplaced(kumaInject), "Namespace too"},
		"Kuma for one pod":                      {pod: Pod{Meta: keys(kumaIs + "enabled"), Namespace: keys(kumaIs + "disabled")}},
		"Kuma for one pod by another word":      {Pod{Meta: keys(kumaIs + "true"), Namespace: keys(kumaIs + "disabled")}, wantMisplaced(kumaInject), `"enabled"`},
		"Kuma's zone proxy":                     {pod: Pod{Meta: keys(kumaIs+"enabled", "L "+kumaZoneProxy.Name+"=ingress"), Namespace: keys()}},
	})
}

func TestPlaceholdersAreNotJudged(t *testing.T) {
	runReviews(t, map[string]reviewCase{
		"in a value":             {pod: Pod{Meta: keys("A prometheus.io/port=${PORT}")}},
		"in a container's name":  {pod: Pod{Meta: keys("A ad.datadoghq.com/${APP}.logs=[]")}},
		"in a revision":          {pod: Pod{Meta: keys("L istio.io/rev=$(REV)"), Namespace: keys("L istio.io/rev=stable")}},
		"in an opt-out":          {pod: Pod{Meta: keys("A sidecar.istio.io/inject=${MESH}"), Namespace: keys("L istio-injection=enabled"), Batch: true}},
		"in the Namespace":       {pod: Pod{Meta: keys("L sidecar.istio.io/inject=true"), Namespace: keys("L istio-injection=${MESH}")}},
		"but the key's place is": {Pod{Meta: keys("L linkerd.io/inject=${MESH}")}, wantMisplaced(label(linkerdInject.Name)), "annotations"},
	})
}

func TestProblemsComeInOneOrder(t *testing.T) {
	pod := Pod{
		Meta:     keys("A seccomp.security.alpha.kubernetes.io/pod=x", "A linkerd.io/inject=true", "L istio-injection=x", "L dapr.io/enabled=true"),
		Workload: keys("A prometheus.io/path=/", "A prometheus.io/port=80"),
	}
	want := Review(pod)
	if len(want) != 7 {
		t.Fatalf("got %+v, want 7 problems", want)
	}
	for range 50 {
		if got := Review(pod); !slices.Equal(got, want) {
			t.Fatalf("got %+v, then %+v", want, got)
		}
	}
}

var ordinaryPod = Pod{
	Meta: keys("L app=web", "L app.kubernetes.io/name=web", "L sidecar.istio.io/inject=false", "A example.com/owner=shop",
		"A prometheus.io/scrape=true", "A prometheus.io/port=9090", "A kubectl.kubernetes.io/default-container=app",
		"A traffic.sidecar.istio.io/excludeOutboundPorts=5432,6379", "A sidecar.istio.io/proxyCPU=100m"),
	Workload:   keys("L app=web", "L tags.datadoghq.com/env=prod"),
	Namespace:  keys("L istio-injection=enabled"),
	Containers: []string{"app"},
	Batch:      true,
}

func TestOrdinaryPodCostsNoAllocation(t *testing.T) {
	if n := testing.AllocsPerRun(100, func() { Review(ordinaryPod) }); n != 0 {
		t.Errorf("got %v allocations and problems %+v", n, Review(ordinaryPod))
	}
}

func BenchmarkReview(b *testing.B) {
	for b.Loop() {
		Review(ordinaryPod)
	}
}
