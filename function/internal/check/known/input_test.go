package known

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
)

// fixedInput is an Input that needs no manifests. It has one Instrumentation, otel/java.
type fixedInput struct {
	spec         Spec
	namespace    string
	azureAccount string
	ports        []ServicePort
}

func (f fixedInput) Spec() Spec                          { return f.spec }
func (f fixedInput) Namespace() string                   { return f.namespace }
func (f fixedInput) AzureServiceAccount() (string, bool) { return f.azureAccount, f.azureAccount != "" }
func (f fixedInput) ServicePorts() []ServicePort         { return f.ports }

func (f fixedInput) OnlyElsewhere(kind string, wanted types.NamespacedName) (string, bool) {
	return "otel/java", kind == Instrumentation && wanted.Namespace != "otel" && (wanted.Name == "" || wanted.Name == "java")
}

func TestVeleroVolumes(t *testing.T) {
	volumes := []Volume{{Name: "data", Claim: "api-data"}, {Name: "tmp"}}
	complete, partial := fixedInput{spec: Spec{Complete: true, Volumes: volumes}}, fixedInput{spec: Spec{Volumes: volumes}}
	includes, excludes := "A "+veleroIncludes.Name+"=", "A "+veleroExcludes.Name+"="
	runReviews(t, map[string]reviewCase{
		"volumes":                       {pod: Pod{Meta: keys(includes + "data,tmp,"), Input: complete}},
		"a claim":                       {Pod{Meta: keys(includes + "tmp,api-data"), Input: partial}, wantIgnored(veleroIncludes), `use "data"`},
		"an excluded claim":             {Pod{Meta: keys(excludes + "api-data"), Input: complete}, wantIgnored(veleroExcludes), `use "data"`},
		"no such volume":                {Pod{Meta: keys(includes + "db"), Input: complete}, wantIgnored(veleroIncludes), `has "data", "tmp"`},
		"no volume at all":              {Pod{Meta: keys(includes + "db"), Input: fixedInput{spec: Spec{Complete: true}}}, wantIgnored(veleroIncludes), "remove"},
		"one that an operator may add":  {pod: Pod{Meta: keys(includes + "db"), Input: partial}},
		"excluding a missing one is OK": {pod: Pod{Meta: keys(excludes + "istio-envoy"), Input: complete}},
	})
}

func TestScrapePort(t *testing.T) {
	key := annotation("prometheus.io/port")
	scraping := func(port string, services ...ServicePort) Pod {
		return Pod{Meta: keys("A prometheus.io/scrape=true", "A prometheus.io/port="+port), Containers: []string{"app"},
			Input: fixedInput{spec: Spec{Ports: []ContainerPort{{"http", "8080"}}}, ports: services}}
	}
	unscraped := scraping("80", ServicePort{"api", "80", "8080"})
	unscraped.Meta = with(unscraped.Meta, prometheusScrape, "false")
	runReviews(t, map[string]reviewCase{
		"the Service's port":             {scraping("80", ServicePort{"api", "80", "8080"}), wantIgnored(key), `use "8080"`},
		"with a named target":            {scraping("80", ServicePort{"api", "80", "http"}), wantIgnored(key), `use "8080"`},
		"with a target that is unknown":  {pod: scraping("80", ServicePort{"api", "80", "envoy"})},
		"a container's port":             {pod: scraping("8080", ServicePort{"api", "8080", "9090"})},
		"a port that is not declared":    {pod: scraping("9090", ServicePort{"api", "80", "8080"})},
		"a port that a Service leads to": {pod: scraping("80", ServicePort{"api", "80", "8080"}, ServicePort{"metrics", "9000", "80"})},
		"a pod that is not scraped":      {pod: unscraped},
	})
}

func TestAzureIdentityOfTheServiceAccount(t *testing.T) {
	with := func(volumes ...Volume) Input { return fixedInput{azureAccount: "api", spec: Spec{Volumes: volumes}} }
	runReviews(t, map[string]reviewCase{
		"the label is missing":    {Pod{Input: with(Volume{Name: "tmp"})}, wantMisplaced(azureUse), "ServiceAccount api"},
		"the account has none":    {pod: Pod{Input: fixedInput{}}},
		"the pod opts out":        {pod: Pod{Meta: keys("L " + azureUse.Name + "=false"), Input: with()}},
		"it projects a token":     {pod: Pod{Input: with(Volume{Audiences: []string{"api://AzureADTokenExchange"}})}},
		"a CSI driver may use it": {pod: Pod{Input: with(Volume{Driver: "secrets-store.csi.k8s.io"})}},
		"a label in the wrong map is reported once": {
			Pod{Meta: keys("A " + azureUse.Name + "=true"), Input: with()}, wantMisplaced(annotation(azureUse.Name)), "among the labels"},
	})
}

func TestInstrumentationInAnotherNamespace(t *testing.T) {
	key := annotation("instrumentation.opentelemetry.io/inject-java")
	asking := func(value, namespace string) Pod {
		return Pod{Meta: keys("A " + key.Name + "=" + value), Input: fixedInput{namespace: namespace}}
	}
	inheriting := asking("", "shop")
	inheriting.Namespace = keys("A " + key.Name + "=true")
	named := asking("true", "shop")
	named.Namespace = keys("A " + key.Name + "=otel/java")
	runReviews(t, map[string]reviewCase{
		"any of its own namespace": {asking("true", "shop"), wantIgnored(key), `use "otel/java"`},
		"by name":                  {asking("java", "shop"), wantIgnored(key), `in namespace "shop"`},
		"in the wrong namespace":   {asking("tracing/java", "shop"), wantIgnored(key), `in namespace "tracing"`},
		"in the right namespace":   {pod: asking("otel/java", "shop")},
		"beside the pod":           {pod: asking("True", "otel")},
		"one that the input lacks": {pod: asking("python", "shop")},
		"none":                     {pod: asking("false", "shop")},
		"as the Namespace asks":    {inheriting, wantIgnored(key), "the Namespace's annotation"},
		"the Namespace names it":   {pod: named},
	})
}

func TestProfiles(t *testing.T) {
	appArmor, seccomp := annotation(appArmorPrefix+"app"), annotation(seccompForPod)
	standard := Profiles{AppArmor: Profile{Type: "RuntimeDefault"}}
	ofPod := fixedInput{spec: Spec{Profiles: standard}}
	ofContainer := fixedInput{spec: Spec{ContainerProfiles: map[string]Profiles{"app": standard}}}
	unconfinedApp, proxy := keys("A "+appArmor.Name+"=unconfined"), keys("A "+appArmorPrefix+"istio-proxy=unconfined")
	runReviews(t, map[string]reviewCase{
		"the same profile":            {pod: Pod{Meta: keys("A " + appArmor.Name + "=runtime/default"), Input: ofContainer}},
		"against the container's":     {Pod{Meta: unconfinedApp, Input: ofContainer}, wantRefused(appArmor), `"runtime/default"`},
		"against a template's":        {Pod{Meta: unconfinedApp, Input: ofPod, IsTemplate: true}, wantRefused(appArmor), `"runtime/default"`},
		"a Pod's is only the default": {pod: Pod{Meta: unconfinedApp, Input: ofPod}},
		"a sidecar on a template": {
			Pod{Meta: proxy, Containers: []string{"app"}, IsTemplate: true}, wantRefused(annotation(appArmorPrefix + "istio-proxy")), `"istio-proxy"`},
		"set by a policy":    {Pod{Meta: unconfinedApp, ByPolicy: true}, wantRefused(appArmor), "lacks that container"},
		"a sidecar on a Pod": {pod: Pod{Meta: proxy, Containers: []string{"app"}}},
	})

	pod := Pod{Input: fixedInput{spec: Spec{Profiles: Profiles{Seccomp: Profile{"Localhost", "a.json"}}}}}
	for value, want := range map[string]bool{"localhost/a.json": false, "localhost/b.json": true, "runtime/default": true} {
		if _, got := contradictsProfile(pod, seccomp, value); got != want {
			t.Errorf("seccomp %s: got %t, want %t", value, got, want)
		}
	}
}
