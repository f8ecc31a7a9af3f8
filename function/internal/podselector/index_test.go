package podselector_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// Few keys, values and namespaces, so that selectors often match and are often equal.
var (
	keys   = []string{"app", "tier", "zone"}
	values = []string{"a", "b", ""}
	// Of these, "" is an unknown namespace and "absent" has no Namespace in the input.
	namespaces = []string{"", "shop", "ops", "absent"}
	teams      = map[string]string{"shop": "retail", "ops": "platform"}
)

type object = map[string]any

// holder is a resource with one pod selector, in the terms of the naive evaluation.
type holder struct {
	name, namespace string
	pods            *metav1.LabelSelector
	isWorkload      bool
	// across is a namespace selector of one label, if there is one.
	across map[string]string
}

type dice struct{ *rand.Rand }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) labels() map[string]string {
	set := map[string]string{}
	for range d.IntN(len(keys) + 1) {
		set[pick(d, keys...)] = pick(d, values...)
	}
	return set
}

func (d dice) holder(name string) holder {
	h := holder{name: name, namespace: pick(d, namespaces...), pods: &metav1.LabelSelector{MatchLabels: d.labels()}}
	for range d.IntN(3) {
		r := metav1.LabelSelectorRequirement{Key: pick(d, keys...), Operator: pick[metav1.LabelSelectorOperator](d, "In", "NotIn", "Exists", "DoesNotExist")}
		if strings.HasSuffix(string(r.Operator), "In") {
			r.Values = []string{pick(d, values...), pick(d, values...)}
		}
		h.pods.MatchExpressions = append(h.pods.MatchExpressions, r)
	}
	if h.isWorkload = d.IntN(3) == 0; !h.isWorkload {
		h.across = pick(d, nil, nil, map[string]string{"team": "retail"}, map[string]string{workload.NamespaceNameLabel: "ops"})
	}
	return h
}

func (h holder) manifest() object {
	metadata := object{"name": h.name, "namespace": h.namespace}
	switch {
	case h.isWorkload:
		return object{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": object{"selector": h.pods, "template": object{}}}
	case h.across == nil:
		return object{"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": object{"selector": h.pods}}
	}
	peer := object{"podSelector": h.pods, "namespaceSelector": object{"matchLabels": h.across}}
	spec := object{"ingress": []object{{"from": []object{peer}}}}
	return object{"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": metadata, "spec": spec}
}

func (h holder) mayLookInto(namespace string) bool {
	switch {
	case namespace == "":
		return true
	case h.across == nil:
		return h.namespace == "" || h.namespace == namespace
	case h.across["team"] != "":
		return namespace == "absent" || teams[namespace] == h.across["team"]
	}
	return h.across[workload.NamespaceNameLabel] == namespace
}

// naiveEffects asks apimachinery about every selector in turn.
func naiveEffects(t *testing.T, holders []holder, of *workload.Resource, before, after labels.Set) (lost, gained map[string]holder) {
	t.Helper()
	lost, gained = map[string]holder{}, map[string]holder{}
	for _, h := range holders {
		pods, err := metav1.LabelSelectorAsSelector(h.pods)
		if err != nil {
			t.Fatal(err)
		}
		switch was, is := pods.Matches(before), pods.Matches(after); {
		case h.name == of.Name || !h.mayLookInto(of.Namespace):
		case was && !is && !h.isWorkload:
			lost[h.name] = h
		case is && !was:
			gained[h.name] = h
		}
	}
	return lost, gained
}

func read(t *testing.T, holders []holder) (*index.Index, []*workload.Resource) {
	t.Helper()
	var items []object
	for name, team := range teams {
		items = append(items, object{"apiVersion": "v1", "kind": "Namespace", "metadata": object{"name": name, "labels": object{"team": team}}})
	}
	for _, h := range holders {
		items = append(items, h.manifest())
	}
	text, err := json.Marshal(object{"apiVersion": "v1", "kind": "List", "items": items})
	if err != nil {
		t.Fatal(err)
	}
	file, fault := manifest.Read("input.json", strings.NewReader(string(text)))
	if fault != nil {
		t.Fatal(fault)
	}
	catalog, _ := workload.NewCatalog(nil)
	objects, errs := manifest.Objects(manifest.Files{file})
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	x := index.New(objects, workload.Reader{Catalog: catalog, Host: host.Detect(objects, &config.Config{})})
	return x, index.Workloads(x, func(r *workload.Resource, _ *manifest.Tree) *workload.Resource { return r })
}

func TestIndexAgreesWithComparingAllPairs(t *testing.T) {
	effects := 0
	for seed := range uint64(100) {
		d := dice{rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // A failure must be repeatable.
		holders := make([]holder, 1+d.IntN(60))
		for i := range holders {
			holders[i] = d.holder(fmt.Sprint("holder-", i))
		}
		input, resources := read(t, holders)
		var templates []*workload.Template
		for _, r := range resources {
			templates = append(templates, r.Templates...)
		}
		changing := map[string]bool{pick(d, keys...): true, pick(d, keys...): true}
		selectors := podselector.NewIndex(podselector.Find(input, resources, changing), changing, input)

		for _, template := range slices.Repeat(templates, 3) {
			before := d.labels()
			after, changed := d.change(before, changing)
			lost, gained := selectors.Effects(template, before, after, changed)
			wantLost, wantGained := naiveEffects(t, holders, template.Resource, before, after)
			what := fmt.Sprintf("seed %d, %s, from %v to %v", seed, template.Resource, before, after)
			verifyAffected(t, what+": lost", lost, wantLost, changed)
			verifyAffected(t, what+": gained", gained, wantGained, changed)
			effects += len(wantLost) + len(wantGained)
		}
	}
	if effects < 1000 {
		t.Errorf("only %d selectors turned, which proves too little", effects)
	}
}

// change sets or removes the keys that may change, and lists those that then differ.
func (d dice) change(before map[string]string, changing map[string]bool) (after map[string]string, changed []string) {
	after, fresh := maps.Clone(before), d.labels()
	for _, key := range slices.Sorted(maps.Keys(changing)) {
		old, had := before[key]
		value, has := fresh[key]
		if after[key] = value; !has {
			delete(after, key)
		}
		if had != has || old != value {
			changed = append(changed, key)
		}
	}
	return after, changed
}

// verifyAffected demands the right total, and that each user which is named selects by the label that is blamed.
func verifyAffected(t *testing.T, what string, got podselector.ByKey, want map[string]holder, changed []string) {
	t.Helper()
	total := 0
	for key, affected := range got {
		total += affected.Total
		if !slices.Contains(changed, key) || len(affected.First) < min(affected.Total, phrase.Named) {
			t.Fatalf("%s: blames %q for %s", what, key, affected)
		}
		for _, user := range affected.First {
			if h, ok := want[user.Resource.Name]; !ok || !strings.Contains(metav1.FormatLabelSelector(h.pods), key) {
				t.Fatalf("%s: %s is not affected by %q", what, user, key)
			}
		}
	}
	if total != len(want) {
		t.Fatalf("%s: got %v, want %v", what, got, slices.Sorted(maps.Keys(want)))
	}
}
