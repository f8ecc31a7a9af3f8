package podselector_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// world is the naive evaluation, which asks apimachinery about every pair of a selector and a workload.
type world []*holder

// closeness grows with the folder that two files have in common. There, a file in the folder itself is closer.
func closeness(from, to string) int {
	if from == to {
		return 1000
	}
	for depth, at := 100, path.Dir(from); ; depth, at = depth-2, path.Dir(at) {
		if path.Dir(to) == at {
			return depth + 1
		}
		if at == "." || strings.HasPrefix(to, at+"/") {
			return depth
		}
	}
}

func (w world) sees(from, to *holder) bool {
	return !slices.ContainsFunc(w, func(other *holder) bool {
		return other.name == to.name && other.kind == to.kind && other.namespace == to.namespace && closeness(from.file, other.file) > closeness(from.file, to.file)
	})
}

func (p peer) mayLookInto(home, namespace string) bool {
	switch {
	case namespace == "":
		return true
	case p.namespaces == nil:
		return home == "" || home == namespace
	case p.namespaces["team"] != "":
		return namespace == "absent" || teams[namespace] == p.namespaces["team"]
	}
	return len(p.namespaces) == 0 || p.namespaces[workload.NamespaceNameLabel] == namespace
}

func (w world) peerSelects(h *holder, p peer, pods *holder, set labels.Set) bool {
	selector, err := metav1.LabelSelectorAsSelector(p.pods)
	return err == nil && pods.before != nil && selector.Matches(set) && p.mayLookInto(h.namespace, pods.namespace) && w.sees(h, pods) && w.sees(pods, h)
}

func (w world) selects(h, pods *holder, set labels.Set) bool {
	return slices.ContainsFunc(h.peers, func(p peer) bool { return w.peerSelects(h, p, pods, set) })
}

func (w world) effects(pods *holder) (lost, gained map[string]bool) {
	lost, gained = map[string]bool{}, map[string]bool{}
	for _, h := range w {
		keepsOthers := func() bool {
			return slices.ContainsFunc(w, func(other *holder) bool { return other.kind == "Deployment" && w.selects(h, other, other.after) })
		}
		switch was, is := w.selects(h, pods, pods.before), w.selects(h, pods, pods.after); {
		case h.object() == pods.object():
		case is && !was:
			gained[h.object()] = true
		case is || !was || h.before != nil:
		case pods.kind != "Job" || h.kind != "PodDisruptionBudget" || !keepsOthers():
			lost[h.object()] = true
		}
	}
	return lost, gained
}

func eachWorld(check func(seed uint64, w world)) {
	for seed := range uint64(100) {
		check(seed, dice{rand.New(rand.NewPCG(seed, 0))}.holders()) //nolint:gosec // A failure must be repeatable.
	}
}

func TestEffectsAgreeWithComparingAllPairs(t *testing.T) {
	count := 0
	eachWorld(func(seed uint64, w world) {
		index, outcomes := indexOf(t, w, seed%2 == 0)
		for h, o := range outcomes {
			what := fmt.Sprintf("seed %d, %s, from %v to %v", seed, h.id(), h.before, h.after)
			effects := index.Effects(o)
			lost, gained := w.effects(h)
			verifyAffected(t, what+": lost", effects, func(e podselector.Effect) podselector.Affected { return e.Lost }, lost)
			verifyAffected(t, what+": gained", effects, func(e podselector.Effect) podselector.Affected { return e.Gained }, gained)
			count += len(lost) + len(gained)
		}
	})
	if count < 2000 {
		t.Errorf("only %d selectors turned, which proves too little", count)
	}
}

// verifyAffected demands the right selectors, or some of them if the search says that it stopped early, and that each
// selects by the label that is blamed.
func verifyAffected(t *testing.T, what string, effects []podselector.Effect, part func(podselector.Effect) podselector.Affected, want map[string]bool) {
	t.Helper()
	got, complete := map[string]bool{}, true
	for _, e := range effects {
		complete = complete && part(e).IsComplete()
		for _, s := range part(e).Selectors() {
			name, _, _ := strings.Cut(idOf(s.Resource), " in ")
			got[name] = true
			if !want[name] || !slices.ContainsFunc(s.Requirements(), func(r labels.Requirement) bool { return r.Key() == e.Name }) {
				t.Fatalf("%s: %s is not affected by %q", what, idOf(s.Resource), e.Name)
			}
		}
	}
	if complete && !maps.Equal(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestStandingFaultsAgreeWithComparingAllPairs(t *testing.T) {
	strays, misses := 0, 0
	eachWorld(func(seed uint64, w world) {
		index, outcomes := indexOf(t, w, true)
		holderOf := func(r *workload.Resource) *holder {
			return w[slices.IndexFunc(w, func(h *holder) bool { return h.id() == idOf(r) })]
		}
		for _, s := range index.Standing() {
			h := holderOf(s.Resource)
			has := func(kind string) bool {
				return slices.ContainsFunc(w, func(pods *holder) bool {
					return pods.kind == kind && w.selects(h, pods, pods.before) && w.selects(h, pods, pods.after)
				})
			}
			stray, _ := index.Stray(s, func(*rule.Outcome) bool { return true })
			if want := h.kind == "PodDisruptionBudget" && has("Job") && has("Deployment"); (stray != nil) != want {
				t.Fatalf("seed %d: %s matches both batch pods and others: got %t, want %t", seed, h.id(), !want, want)
			}
			if stray != nil {
				strays++
			}
			for _, miss := range index.NearMisses(s) {
				misses++
				verifyMiss(t, w, outcomes, h, miss)
			}
		}
	})
	if strays < 20 || misses < 50 {
		t.Errorf("only %d strays and %d near misses, which proves too little", strays, misses)
	}
}

// verifyMiss demands that the peer matches no pod, and would match the named ones if they had the label that it needs.
func verifyMiss(t *testing.T, w world, outcomes map[*holder]*rule.Outcome, h *holder, miss podselector.NearMiss) {
	t.Helper()
	p := h.peers[0]
	if h.kind == "NetworkPolicy" {
		p = h.peers[miss.Path[len(miss.Path)-2].Index]
	}
	for pods, o := range outcomes {
		if w.peerSelects(h, p, pods, pods.before) || w.peerSelects(h, p, pods, pods.after) {
			t.Fatalf("%s is said to match no pod, but matches %s", h.id(), pods.id())
		}
		mended := labels.Merge(pods.before, labels.Set{miss.Unmet.Key(): miss.Unmet.ValuesUnsorted()[0]})
		// A selector may contradict itself, and then no label mends it.
		asksTwice := strings.Count(metav1.FormatLabelSelector(p.pods), miss.Unmet.Key()) > 1
		if o == miss.Pods && !asksTwice && !w.peerSelects(h, p, pods, mended) {
			t.Fatalf("%s is said to miss %s only by %s", h.id(), pods.id(), &miss.Unmet)
		}
	}
}

func TestAResourceWithoutAChangingKeyIsNotParsed(t *testing.T) {
	const web = "{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}}"
	// Only reading this Service shows that it has two selectors. Its own labels are none.
	const service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\n  labels:\n    zone: a\nspec:\n  selector:\n    app: web\n  selector:\n    tier: front\n"
	catalog, _ := podselector.NewCatalog(nil)
	for key, wantErrors := range map[string]int{"zone": 0, "tier": 1} {
		input, workloads := read(t, map[string]string{"web.yaml": web, "service.yaml": service})
		o := outcome(workloads[0].Templates[0], map[string]string{"app": "web", key: "a"})
		index := podselector.NewIndex(catalog, input, []*rule.Outcome{o}, false)
		index.Effects(o)
		if errs := index.Errors(); len(errs) != wantErrors {
			t.Errorf("a change of %s gave the errors %v, want %d", key, errs, wantErrors)
		}
	}
}
