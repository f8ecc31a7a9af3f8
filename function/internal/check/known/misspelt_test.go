package known

import (
	"math/rand/v2"
	"strings"
	"testing"

	"podmeta.dev/podmeta/config"
)

func TestMisspeltKeys(t *testing.T) {
	tests := map[string]struct{ entry, says string }{
		"a dot for the slash":       {"L sidecar.istio.io.inject", `mean "sidecar.istio.io/inject"?`},
		"a missing letter":          {"A prometheus.io/scrap", `mean "prometheus.io/scrape"?`},
		"swapped letters":           {"A darp.io/enabled", `mean "dapr.io/enabled"?`},
		"another case":              {"A SIDECAR.ISTIO.IO/PROXYCPU", `mean "sidecar.istio.io/proxyCPU"?`},
		"a dash for a capital":      {"A sidecar.istio.io/native-sidecar", `mean "sidecar.istio.io/nativeSidecar"?`},
		"the nearer of two":         {"A traffic.sidecar.istio.io/excludeInboundPort", `mean "traffic.sidecar.istio.io/excludeInboundPorts"?`},
		"in the wrong map too":      {"L linkerd.io/injekt", `mean the annotation "linkerd.io/inject"?`},
		"before a pattern's star":   {"A vault.hashicorp.com/agent-inject-secrets-db", `mean "vault.hashicorp.com/agent-inject-secret-*"?`},
		"after a pattern's star":    {"A ad.datadoghq.com/app.check", `mean "ad.datadoghq.com/app.checks"?`},
		"on both sides of the star": {"A ad.datadogh.com/app.log", `mean "ad.datadoghq.com/app.logs"?`},
	}
	reviews := map[string]reviewCase{}
	for name, test := range tests {
		pod, key := podWith(test.entry)
		reviews[name] = reviewCase{pod, Problem{Check: config.MisspeltKey, Key: key}, test.says}
	}
	runReviews(t, reviews)
}

func TestKeysThatAreNotMisspelt(t *testing.T) {
	for _, entry := range []string{
		// These are close to reserved or retired keys.
		"L pod-name", "L jobname", "L controller-id", "L topology.kubernetes.io/node", "A dapr.io/env",
		// These are real keys of products in the table.
		"L sidecar.opentelemetry.io/injected", "A ad.datadoghq.com/app.tags", "A ad.datadoghq.com/tags", "A ad.datadoghq.com/app.check.id",
		"A kuma.io/sidecar-injected", "A prometheus.io/probe", "A prometheus.io/param_module", "L istio.io/tag",
		"A vault.hashicorp.com/agent-inject-token", "A hook.backup.velero.io/command",
		// Prometheus reads these as prometheus.io/scrape.
		"A prometheus.io.scrape", "A prometheus_io_scrape",
		// These are a site's own.
		"A prometheus.io/port2", "A prometheus.io/path_2", "A example.com/scrape", "A prometheus.io/" + strings.Repeat("scrape", 100),
	} {
		if pod, _ := podWith(entry); len(Review(pod)) > 0 {
			t.Errorf("%s: got %+v", entry, Review(pod))
		}
	}
}

// The index of trigrams must not lose a key that is close enough.
func TestAnyTwoEditsAreFound(t *testing.T) {
	const letters = "abcxyzXYZ-./_"
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A test must be repeatable.
	for i := range Table {
		row := &Table[i]
		if !row.isSuggested() {
			continue
		}
		for range 20 {
			key := concrete(row)
			for range maxEdits {
				// An edit inserts a letter, deletes one, does both or does nothing.
				at, letter := random.IntN(len(key.Name)), random.IntN(len(letters))
				key.Name = key.Name[:at] + letters[letter:letter+random.IntN(2)] + key.Name[at+random.IntN(2):]
			}
			if row.container != nil && !strings.Contains(key.Name, "app") {
				continue
			}
			if _, found := misspelt(Pod{}, key); !found && underscored(key.Name) != underscored(row.Key.Name) {
				t.Errorf("%s is not taken for %s", key, row.Key)
			}
		}
	}
}
