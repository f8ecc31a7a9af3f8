//go:build e2e

package cluster_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// world draws configs, Namespaces and pods from a few keys and values, so that they meet often.
type world struct{ *rand.Rand }

var (
	labelKeys      = []string{"team", "tier", "cost-center", "cost-unit", "example.com/zone", "a.b_c-D", "0"}
	annotationKeys = []string{"note", "notes", "checksum/a", "checksum/b.c", "example.com/owner", "example.com/Size", "a", "0"}
	labelValues    = []string{"a", "b", "", "1.10", "true", "A.b_c-d", strings.Repeat("z", 63)}

	labelPatterns      = []string{"*", "cost-*", "*e*", "example.com/*"}
	annotationPatterns = []string{"checksum/*", "note*", "example.com/*", "checksum/*.*"}
	removalPatterns    = append([]string{"*", "*a", "*/*", "n*t*"}, slices.Repeat(annotationPatterns, 6)...)
)

func (w world) one(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w world) chance(percent int) bool { return w.IntN(100) < percent }

// some joins up to a number of drawn texts.
func (w world) some(most int, draw func() string) string {
	var drawn []string
	for range 1 + w.IntN(most) {
		drawn = append(drawn, draw())
	}
	return strings.Join(drawn, ", ")
}

// text is an annotation's value.
func (w world) text() string {
	switch w.IntN(4) {
	case 0:
		return w.one(labelValues...)
	case 1:
		return hostile[w.one(slices.Sorted(maps.Keys(hostile))...)]
	case 2:
		return mixture(w.Rand)
	}
	return w.one(awkward...)
}

func (w world) metadata(percent int) metadata {
	m := metadata{pairs{}, pairs{}}
	for _, key := range labelKeys {
		if w.chance(percent) {
			m.Labels[key] = w.one(labelValues...)
		}
	}
	for _, key := range annotationKeys {
		if w.chance(percent) {
			m.Annotations[key] = w.text()
		}
	}
	return m
}

func (w world) pod(namespace string) string {
	m := w.metadata([]int{0, 15, 50, 80}[w.IntN(4)])
	if w.chance(20) {
		m.Labels[injectLabel] = w.one("true", "false")
	}
	spec := "{" + w.one("", "restartPolicy: Always, ", "restartPolicy: Never, ", "restartPolicy: OnFailure, ") +
		w.one("", "serviceAccountName: builder, ", "serviceAccount: builder, ", "serviceAccountName: builder-2, ") + plainSpec[1:]
	return strings.Replace(pod("web", m, spec), "metadata:\n", "metadata:\n  namespace: "+namespace+"\n", 1)
}

func (w world) labelSelector(keys []string) string {
	return quote(w.some(2, func() string {
		return fmt.Sprintf(w.one("%s", "!%s", "%s=a", "%s=", "%s!=a", "%s in (a, b, 1.10)", "%s notin (b, true)"), w.one(keys...))
	}))
}

// fields joins some of the given fields into a flow map.
func (w world) fields(percent int, fields ...string) string {
	chosen := slices.DeleteFunc(slices.Clone(fields), func(string) bool { return !w.chance(percent) })
	if len(chosen) == 0 {
		return w.one(fields...)
	}
	return strings.Join(chosen, ", ")
}

func (w world) selector() string {
	return "{" + w.fields(20,
		"namespace: "+quote(w.one(`team-.*`, `team`, `shop-\d+|other`, `(?i)SHOP-.*`, `[^t].*`)),
		"namespaceSelector: "+w.labelSelector(append([]string{"kubernetes.io/metadata.name"}, labelKeys...)),
		"podLabelSelector: "+w.labelSelector(labelKeys),
		"podAnnotationSelector: "+w.labelSelector(annotationKeys),
		"serviceAccount: "+w.one("default", "builder", "builder.*"),
		"lifecycle: "+w.one("batch", "service"),
	) + "}"
}

func (w world) keyList(keys, patterns []string) string {
	return "[" + w.some(3, func() string { return quote(w.one(w.one(keys...), w.one(patterns...))) }) + "]"
}

// value is literal or the Namespace's. Unless it is fitted, a label takes only what is valid, or inject would refuse it.
func (w world) value(isLabel bool) string {
	literal := w.text()
	if isLabel {
		literal = w.one(labelValues...)
	}
	if w.chance(60) {
		return quote(literal)
	}
	field, more := w.one("metadata.name", "metadata.labels.team", "metadata.labels["+w.one(labelKeys[:6]...)+"]"), ""
	if w.chance(50) {
		field = "metadata.annotations[" + w.one(annotationKeys[:7]...) + "]"
		if isLabel || w.chance(30) {
			more, literal = ", fit: true", w.text()
		}
	}
	return "{field: " + quote(field) + ", from: {kind: Namespace}, default: " + quote(literal) + more + "}"
}

func (w world) values(keys []string, isLabel bool) string {
	var entries []string
	for _, i := range w.Perm(len(keys))[:1+w.IntN(3)] {
		entries = append(entries, quote(keys[i])+": "+w.value(isLabel))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func (w world) rule() string {
	copied := "annotations: " + w.keyList(annotationKeys, annotationPatterns)
	labels := "labels: {" + injectLabel + ": " + w.one(`"true"`, `"false"`) + "}"
	rule := "{onConflict: overwrite, "
	if w.chance(60) {
		copied = w.fields(50, copied, "labels: "+w.keyList(labelKeys, labelPatterns))
		rule, labels = "{onConflict: keep, ", "labels: "+w.values(labelKeys, true)
	}
	if w.chance(60) {
		rule += "selectors: [" + w.some(2, w.selector) + "], "
	}
	if w.chance(25) {
		rule += "exclude: [" + w.some(2, w.selector) + "], "
	}
	return rule + w.fields(45,
		"remove: {annotations: "+w.keyList(annotationKeys, removalPatterns)+"}",
		"propagate: [{from: {kind: Namespace}, "+copied+"}]",
		labels,
		"annotations: "+w.values(annotationKeys, false),
	) + "}"
}

func TestClusterPolicyMakesOfAPodWhatInjectDoes(t *testing.T) {
	const wantedConfigs, podsPerNamespace = 300, 2
	type trial struct {
		config, namespace, pod string
		want                   metadata
	}
	var trials []trial
	changed, refused := 0, 0
	for seed, accepted := 0, 0; accepted < wantedConfigs; seed++ {
		w := world{rand.New(rand.NewPCG(uint64(seed), 0))} //nolint:gosec // A failure must be repeatable.
		rules := make([]string, 1+w.IntN(4))
		for i := range rules {
			rules[i] = w.rule()
		}
		// These checks are about the keys' meaning, and would refuse what the policy and inject can both do.
		config := strings.Replace(clusterConfig(rules...), "checks: {", `checks: {placeholder: "off", `, 1)
		policy, before := podmeta(t, "policy", config), len(trials)
		if policy.failed && strings.Contains(policy.stderr, "patterns under remove") {
			refused++
			continue
		}
		namespaces := []string{fmt.Sprint("team-", seed, "-", configs.Load()), fmt.Sprint("shop-", configs.Load())}
		for _, namespace := range namespaces {
			home := namespaceManifest(namespace, w.metadata([]int{0, 40, 70}[w.IntN(3)]))
			server.store(t, create, "", home)
			for range podsPerNamespace {
				sent := w.pod(namespace)
				r := inject(t, config, sent, home)
				// inject refuses rules that would change their own result again. A policy runs only once.
				if r.reports("error", "unstable-rules") {
					continue
				}
				want := decode(t, r.documents(t)[0]).metadataAt(t, "metadata")
				if !cmp.Equal(want, decode(t, sent).metadataAt(t, "metadata"), cmpopts.EquateEmpty()) {
					changed++
				}
				trials = append(trials, trial{config + "---\n" + home, namespace, sent, want})
			}
		}
		if len(trials) > before {
			accepted++
			bind(t, policy, namespaces...)
		}
	}
	t.Logf("%d configs and %d pods, of which inject changes %d; %d more configs were refused", wantedConfigs, len(trials), changed, refused)
	if changed < len(trials)/2 || refused > wantedConfigs/5 {
		t.Error("the trials prove too little")
	}

	awaitPolicies(t)
	for _, each := range trials {
		got := admitted(t, each.namespace, each.pod).metadataAt(t, "metadata")
		if diff := cmp.Diff(each.want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("%s---\n%s(-inject +policy):\n%s", each.config, each.pod, diff)
		}
	}
}
