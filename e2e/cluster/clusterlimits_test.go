//go:build e2e

package cluster_test

import (
	"fmt"
	"maps"
	"regexp"
	"sort"
	"strings"
	"testing"
)

// fullAnnotations has as many keys of one length, all with a prefix, as the server takes beside some others.
func fullAnnotations(prefix string, length int, others pairs) pairs {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	all, room := with(others, nil), 256<<10
	for key, value := range others {
		room -= len(key) + len(value)
	}
	for i := range room / length {
		key := prefix
		for n := i; len(key) < length; n /= len(alphabet) {
			key += string(alphabet[n%len(alphabet)])
		}
		all[key] = ""
	}
	return all
}

func admitLarge(t *testing.T, namespace string, sent metadata) metadata {
	t.Helper()
	return admitted(t, namespace, pod("large", sent, plainSpec)).metadataAt(t, "metadata")
}

// wantAnnotations spares a failure the diff of 80,000 keys.
func wantAnnotations(t *testing.T, namespace string, sent metadata, want pairs) {
	t.Helper()
	if got := admitLarge(t, namespace, sent).Annotations; !maps.Equal(got, want) {
		t.Errorf("sent %d annotations, want %d, got %d others", len(sent.Annotations), len(want), len(got))
	}
}

// These tests are not parallel, so that the server has the machine to itself.

func TestClusterPolicyWorksOnThePodWithTheMostAnnotations(t *testing.T) {
	namespace := server.newNamespace(t)
	bind(t, clusterPolicy(t, "{remove: {annotations: [note]}, annotations: {new: x}}"), namespace)
	awaitPolicies(t)
	sent := fullAnnotations("", 3, pairs{"note": "x"})
	want := with(sent, pairs{"new": "x"})
	delete(want, "note")
	wantAnnotations(t, namespace, metadata{Annotations: sent}, want)
}

// The server's time for a loop grows with the square of its length, and over the largest pod a busy one runs out of time.
// So this runs the policy's loop sixteen times over a sixteenth of that pod, which costs the same.
func TestTheCostliestLoopStaysWithinTheLimitOnTheLargestPod(t *testing.T) {
	const mostKeys, times = 88_704, 16
	sent := fullAnnotations("", 3, pairs{"filler": strings.Repeat("x", 256<<10-3*mostKeys/times-len("filler"))})
	delete(sent, "filler")
	want := with(sent, nil)
	delete(want, "010")

	for _, c := range []struct {
		times int
		want  pairs
	}{{times, want}, {3 * times, sent}} {
		r := clusterPolicy(t, `{selectors: [{lifecycle: service}], remove: {annotations: ["010*"]}}`)
		loop := regexp.MustCompile(`variables.annotations.transformMap\(.*, v\)`)
		r.stdout = loop.ReplaceAllString(r.stdout, "["+strings.Repeat("0, ", c.times)+"].map(i, $0)[0]")
		namespace := server.newNamespace(t)
		bind(t, r, namespace)
		awaitPolicies(t)
		// Past the limit the policy does nothing, which shows that this test can tell.
		wantAnnotations(t, namespace, metadata{Annotations: sent}, c.want)
	}
}

func TestTheMostPatternsThatAreAcceptedWorkOnTheCostliestPod(t *testing.T) {
	for _, c := range []struct {
		pattern string
		// length is that of the keys that cost most to test against the pattern.
		length int
	}{{"example.io/%02d-*", 14}, {"example.io/*-%02d-*", 20}} {
		t.Run(c.pattern, func(t *testing.T) {
			render := func(count int) rendering {
				patterns := make([]string, count)
				for i := range patterns {
					patterns[i] = quote(fmt.Sprintf(c.pattern, i))
				}
				return clusterPolicy(t, "{remove: {annotations: ["+strings.Join(patterns, ", ")+"]}}")
			}
			tooMany := sort.Search(100, func(count int) bool { return count > 0 && render(count).failed })
			render(tooMany).wantError(t, "invalid-config")

			namespace := server.newNamespace(t)
			bind(t, render(tooMany-1), namespace)
			awaitPolicies(t)
			last := strings.ReplaceAll(fmt.Sprintf(c.pattern, tooMany-2), "*", "x")
			sent := fullAnnotations("example.io/", c.length, pairs{last: "x"})
			want := with(sent, nil)
			delete(want, last)
			wantAnnotations(t, namespace, metadata{Annotations: sent}, want)
		})
	}
}

func TestTheMostRulesThatAreAcceptedWork(t *testing.T) {
	const most = 1000
	rules, want := make([]string, most), make([]pairs, most)
	for i := range rules {
		key := fmt.Sprint("k", i)
		rules[i] = fmt.Sprintf(`{selectors: [{namespace: "test-.*"}], annotations: {%s: x, last: %s}}`, key, key)
		want[i] = with(want[max(i-1, 0)], pairs{key: "x", "last": key})
	}
	tooMany := sort.Search(most, func(count int) bool { return count > 0 && clusterPolicy(t, rules[:count]...).failed })
	clusterPolicy(t, rules[:tooMany]...).wantError(t, "invalid-config")

	namespace := server.newNamespace(t)
	bind(t, clusterPolicy(t, rules[:tooMany-1]...), namespace)
	awaitPolicies(t)
	wantAnnotations(t, namespace, metadata{}, want[tooMany-2])
	t.Log(tooMany-1, "rules")
}

func TestPatternsCopyFromTheLargestNamespaceThatIsAllowedFor(t *testing.T) {
	keys := fullAnnotations("", 3, pairs{"filler": strings.Repeat("x", (256-8)<<10)})
	delete(keys, "filler")
	namespace := server.newNamespace(t)
	server.store(t, apply, "", namespaceManifest(namespace, metadata{keys, keys}))
	bind(t, clusterPolicy(t, `{onConflict: keep, propagate: [{from: {kind: Namespace}, labels: ["*"], annotations: ["*"]}]}`), namespace)
	awaitPolicies(t)
	if got := admitLarge(t, namespace, metadata{}); !maps.Equal(got.Labels, keys) || !maps.Equal(got.Annotations, keys) {
		t.Errorf("want %d labels and annotations, got %d and %d", len(keys), len(got.Labels), len(got.Annotations))
	}
}

func TestComponentPolicyRemovesFromLargePods(t *testing.T) {
	namespace := server.newNamespace(t)
	install(t, renderPolicy(t, namespace, byRun, `rules: [{remove: {labels: [team], annotations: ["*"]}}]`), namespace, pod("probe", crowded, plainSpec))
	spared := pairs{"operator.example.com/hash": "a"}
	for _, length := range []int{14, 21} {
		wantAnnotations(t, namespace, metadata{sparse.Labels, fullAnnotations("", length, spared)}, spared)
	}
	many := metadata{Labels: fullAnnotations("", 3, sparse.Labels)}
	got := admitLarge(t, namespace, metadata{Labels: with(many.Labels, pairs{"team": "a"})})
	if !maps.Equal(got.Labels, many.Labels) {
		t.Errorf("want %d labels, got %d others", len(many.Labels), len(got.Labels))
	}
}
