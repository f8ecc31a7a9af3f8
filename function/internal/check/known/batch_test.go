package known

import (
	"slices"
	"strings"
	"testing"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

func TestBatchSidecars(t *testing.T) {
	const (
		istioOn   = "L istio-injection=enabled"
		linkerdOn = "A linkerd.io/inject=enabled"
		kumaOn    = "L kuma.io/sidecar-injection=enabled"
		consulOn  = "A consul.hashicorp.com/connect-inject=true"
		vaultOn   = "A vault.hashicorp.com/agent-inject=true"
		daprOn    = "A dapr.io/enabled=Yes"
	)
	var none meta.Key
	tests := map[string]struct {
		pod    Pod
		optOut meta.Key
	}{
		"no sidecar": {Pod{}, none},

		"Istio by the Namespace":                 {Pod{Namespace: keys(istioOn)}, istioInjectLabel},
		"Istio by the Namespace's revision":      {Pod{Namespace: keys("L istio.io/rev=canary")}, istioInjectLabel},
		"Istio by the pod's revision":            {Pod{Meta: keys("L istio.io/rev=canary")}, istioInjectLabel},
		"Istio by the label":                     {Pod{Meta: keys("L sidecar.istio.io/inject=true")}, istioInjectLabel},
		"Istio not by the annotation":            {Pod{Meta: keys("A sidecar.istio.io/inject=true")}, none},
		"Istio disabled beats a revision":        {Pod{Namespace: keys("L istio-injection=disabled", "L istio.io/rev=canary")}, none},
		"Istio declined by the label":            {Pod{Namespace: keys(istioOn), Meta: keys("L sidecar.istio.io/inject=false")}, none},
		"Istio declined by the annotation":       {Pod{Namespace: keys(istioOn), Meta: keys("A sidecar.istio.io/inject=false")}, none},
		"Istio not declined by another spelling": {Pod{Namespace: keys(istioOn), Meta: keys("L sidecar.istio.io/inject=False")}, istioInjectLabel},
		"Istio's empty label hides the annotation": {
			Pod{Namespace: keys(istioOn), Meta: keys("L sidecar.istio.io/inject=", "A sidecar.istio.io/inject=false")}, istioInjectLabel},
		"Istio skips the host network": {Pod{Namespace: keys(istioOn), HostNetwork: true}, none},
		"Istio native":                 {Pod{Namespace: keys(istioOn), Meta: keys("A sidecar.istio.io/nativeSidecar=true")}, none},
		"Istio not native":             {Pod{Namespace: keys(istioOn), Meta: keys("A sidecar.istio.io/nativeSidecar=false")}, istioInjectLabel},

		"Linkerd by the Namespace":                  {Pod{Namespace: keys(linkerdOn)}, linkerdInject},
		"Linkerd by the pod":                        {Pod{Namespace: keys("A linkerd.io/inject=disabled"), Meta: keys(linkerdOn)}, linkerdInject},
		"Linkerd declined":                          {Pod{Namespace: keys(linkerdOn), Meta: keys("A linkerd.io/inject=disabled")}, none},
		"Linkerd stopped by a bad Namespace":        {Pod{Namespace: keys("A linkerd.io/inject=true"), Meta: keys(linkerdOn)}, none},
		"Linkerd skips the host network":            {Pod{Meta: keys(linkerdOn), HostNetwork: true}, none},
		"Linkerd native by the Namespace":           {Pod{Namespace: keys(linkerdOn, "A "+linkerdNativeAlpha.Name+"=true")}, none},
		"Linkerd before 2.20 ignores the plain key": {Pod{Meta: keys(linkerdOn, "A "+linkerdNative.Name+"=true")}, linkerdInject},
		"Linkerd native by the beta key":            {Pod{Meta: keys(linkerdOn, "A "+linkerdNativeBeta.Name+"=true")}, none},
		"Linkerd native by the alpha key":           {Pod{Meta: keys(linkerdOn, "A "+linkerdNativeAlpha.Name+"=true")}, none},
		"Linkerd's beta key is not inherited":       {Pod{Namespace: keys(linkerdOn, "A "+linkerdNativeBeta.Name+"=true")}, linkerdInject},
		"Linkerd's newest native key prevails":      {Pod{Meta: keys(linkerdOn, "A "+linkerdNativeBeta.Name+"=true", "A "+linkerdNative.Name+"=false")}, linkerdInject},

		"Kuma by the Namespace":         {Pod{Namespace: keys(kumaOn)}, kumaInject},
		"Kuma not by the pod alone":     {Pod{Meta: keys(kumaOn), Namespace: keys()}, none},
		"Kuma not by a Namespace's yes": {Pod{Namespace: keys("L kuma.io/sidecar-injection=yes")}, none},
		"Kuma declined":                 {Pod{Namespace: keys(kumaOn), Meta: keys("L kuma.io/sidecar-injection=no")}, none},

		"Consul":                  {Pod{Meta: keys(consulOn)}, consulInject},
		"Consul native":           {Pod{Meta: keys(consulOn, "A "+consulNative.Name+"=true")}, none},
		"Consul already injected": {Pod{Meta: keys(consulOn, "A "+consulStatus.Name+"=injected")}, none},

		"Vault":                          {Pod{Meta: keys(vaultOn)}, vaultInitOnly},
		"Vault as an init container":     {Pod{Meta: keys(vaultOn, "A "+vaultInitOnly.Name+"=true")}, none},
		"Vault that can be told to quit": {Pod{Meta: keys(vaultOn, "A "+vaultQuit.Name+"=true")}, none},
		"Vault not by the Namespace":     {Pod{Namespace: keys(vaultOn)}, none},

		"Dapr":        {Pod{Meta: keys(daprOn)}, daprEnabled},
		"Dapr native": {Pod{Meta: keys(daprOn, "A "+daprNative.Name+"=true")}, none},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			if got := optOuts(test.pod); got != nil {
				t.Errorf("as a service: got %v", got)
			}
			var want []meta.Key
			if test.optOut != none {
				want = append(want, test.optOut)
			}
			test.pod.Batch = true
			if got := optOuts(test.pod); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestEachRemedyEndsTheWarning(t *testing.T) {
	meshed := func() Pod {
		return Pod{Batch: true, Meta: keys(
			"L sidecar.istio.io/inject=true", "A linkerd.io/inject=enabled", "L kuma.io/sidecar-injection=enabled",
			"A consul.hashicorp.com/connect-inject=true", "A vault.hashicorp.com/agent-inject=true", "A dapr.io/enabled=true")}
	}
	for _, s := range sidecars {
		t.Run(s.name, func(t *testing.T) {
			remedies := map[meta.Key]string{s.optOut: s.optOutValue}
			if s.native != nil {
				remedies[s.nativeKeyFor(meshed())] = "true"
			}
			for key, value := range remedies {
				pod := meshed()
				pod.Meta = with(pod.Meta, key, value)
				if got := optOuts(pod); len(got) != len(sidecars)-1 || slices.Contains(got, s.optOut) {
					t.Errorf("with %s: got %v, want all the others", key, got)
				}
			}
		})
	}
}

func TestLinkerdAdvice(t *testing.T) {
	const on = "A linkerd.io/inject=enabled"
	advice := func(entries ...string) string { return Review(Pod{Batch: true, Meta: keys(entries...)})[0].Message }
	if got := advice(on); !strings.Contains(got, linkerdNativeAlpha.Name) {
		t.Errorf("want the key that every version reads, got: %s", got)
	}
	if got := advice(on, "A "+linkerdNative.Name+"=false"); !strings.Contains(got, linkerdNative.Name) {
		t.Errorf("want the key that would overrule any other, got: %s", got)
	}
}

func optOuts(pod Pod) []meta.Key {
	var found []meta.Key
	for _, problem := range Review(pod) {
		if problem.Check == config.BatchSidecar {
			found = append(found, problem.Key)
		}
	}
	return found
}
