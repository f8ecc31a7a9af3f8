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

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Few keys, values, names and folders, so that selectors often match, are often equal, and are often defined twice.
var (
	keys   = []string{"app", "tier", "zone"}
	values = []string{"front", "Front", ""}
	// Of these, "" is an unknown namespace and "absent" has no Namespace in the input.
	namespaces = []string{"", "shop", "shop", "ops", "absent"}
	teams      = map[string]string{"shop": "retail", "ops": "platform"}
	files      = []string{"a.yaml", "base/a.yaml", "envs/dev/a.yaml", "envs/dev/b.yaml", "envs/prod/a.yaml", "envs/prod/eu/a.yaml"}
)

type object = map[string]any

// holder is a resource with one selector, in the terms of the naive evaluation.
type holder struct {
	kind, namespace, name, file string
	// peers has one entry, without namespaces, unless the holder is a NetworkPolicy.
	peers []peer
	// before and after are the labels of a workload's pods.
	before, after map[string]string
}

type peer struct {
	pods *metav1.LabelSelector
	// namespaces is a namespace selector of at most one label, or nil.
	namespaces map[string]string
}

type dice struct{ *rand.Rand }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) labels() map[string]string {
	set := map[string]string{}
	for range d.IntN(len(keys) + 2) {
		set[pick(d, keys...)] = pick(d, values...)
	}
	return set
}

func (d dice) selector() *metav1.LabelSelector {
	s := &metav1.LabelSelector{MatchLabels: map[string]string{}}
	for range d.IntN(3) {
		s.MatchLabels[pick(d, keys...)] = pick(d, values...)
	}
	for range pick(d, 0, 0, 1, 2) {
		r := metav1.LabelSelectorRequirement{Key: pick(d, keys...), Operator: pick[metav1.LabelSelectorOperator](d, "In", "NotIn", "Exists", "DoesNotExist")}
		if strings.HasSuffix(string(r.Operator), "In") {
			r.Values = []string{pick(d, values...), pick(d, values...)}
		}
		s.MatchExpressions = append(s.MatchExpressions, r)
	}
	return s
}

// holders returns resources of which no file defines the same one twice.
func (d dice) holders() []*holder {
	changing := []string{pick(d, keys...), pick(d, keys...)}
	var all []*holder
	for range 1 + d.IntN(80) {
		h := &holder{
			kind: pick(d, "Deployment", "Job", "PodDisruptionBudget", "NetworkPolicy"), namespace: pick(d, namespaces...),
			name: pick(d, "one", "two", "three"), file: pick(d, files...), peers: []peer{{pods: d.selector()}},
		}
		if h.kind == "NetworkPolicy" {
			h.peers = make([]peer, pick(d, 1, 2, 3, 7))
			for i := range h.peers {
				h.peers[i] = peer{d.selector(), pick(d, nil, nil, map[string]string{}, map[string]string{"team": "retail"}, map[string]string{workload.NamespaceNameLabel: "ops"})}
			}
		}
		if h.kind == "Deployment" || h.kind == "Job" {
			h.before = d.labels()
			h.after = maps.Clone(h.before)
			for _, key := range changing {
				h.after[key] = pick(d, values...)
				if d.IntN(3) == 0 {
					delete(h.after, key)
				}
			}
		}
		if !slices.ContainsFunc(all, func(other *holder) bool { return other.id() == h.id() }) {
			all = append(all, h)
		}
	}
	return all
}

func (h *holder) object() string { return fmt.Sprint(h.kind, " ", h.namespace, "/", h.name) }
func (h *holder) id() string     { return h.object() + " in " + h.file }

func idOf(r *workload.Resource) string {
	return (&holder{kind: r.Kind, namespace: r.Namespace, name: r.Name, file: r.Origin.Path}).id()
}

func (h *holder) manifest() object {
	apiVersion, spec := "policy/v1", object{"selector": h.peers[0].pods}
	switch h.kind {
	case "Deployment":
		apiVersion, spec["template"] = "apps/v1", object{"metadata": object{"labels": h.before}}
	case "Job":
		apiVersion, spec["template"] = "batch/v1", object{"metadata": object{"labels": h.before}}
	case "NetworkPolicy":
		from := make([]object, len(h.peers))
		for i, p := range h.peers {
			from[i] = object{"podSelector": p.pods}
			if p.namespaces != nil {
				from[i]["namespaceSelector"] = object{"matchLabels": p.namespaces}
			}
		}
		apiVersion, spec = "networking.k8s.io/v1", object{"ingress": []object{{"from": from}}}
	}
	return object{"apiVersion": apiVersion, "kind": h.kind, "metadata": object{"name": h.name, "namespace": h.namespace}, "spec": spec}
}

// indexOf reads the holders as a run does, with outcomes that change their labels from before to after.
func indexOf(t *testing.T, holders []*holder, all bool) (*podselector.Index, map[*holder]*rule.Outcome) {
	t.Helper()
	items, byID := map[string][]object{}, map[string]*holder{}
	for name, team := range teams {
		items["namespaces.yaml"] = append(items["namespaces.yaml"], object{"apiVersion": "v1", "kind": "Namespace", "metadata": object{"name": name, "labels": object{"team": team}}})
	}
	for _, h := range holders {
		items[h.file], byID[h.id()] = append(items[h.file], h.manifest()), h
	}
	texts := map[string]string{}
	for name := range items {
		text, err := json.Marshal(object{"apiVersion": "v1", "kind": "List", "items": items[name]})
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(text)
	}

	input, workloads := read(t, texts)
	var outcomes []*rule.Outcome
	byHolder := map[*holder]*rule.Outcome{}
	for _, r := range workloads {
		h := byID[idOf(r)]
		byHolder[h] = outcome(r.Templates[0], h.after)
		outcomes = append(outcomes, byHolder[h])
	}
	catalog, _ := podselector.NewCatalog(nil)
	return podselector.NewIndex(catalog, input, outcomes, all), byHolder
}

func read(t *testing.T, texts map[string]string) (*index.Index, []*workload.Resource) {
	t.Helper()
	var files manifest.Files
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		file, err := manifest.Read(name, strings.NewReader(texts[name]))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	objects, errs := manifest.Objects(files)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	catalog, _ := workload.NewCatalog(nil)
	x := index.New(objects, workload.Reader{Catalog: catalog, Host: &host.Host{}})
	return x, index.Workloads(x, func(r *workload.Resource, _ *manifest.Tree) *workload.Resource { return r })
}

func outcome(t *workload.Template, after map[string]string) *rule.Outcome {
	o := &rule.Outcome{Template: t}
	for _, key := range keys {
		c := rule.Change{Key: meta.Key{Map: meta.Labels, Name: key}}
		c.Old, c.Had = t.Get(c.Key)
		c.New, c.Has = after[key]
		if c.Had != c.Has || c.Old != c.New {
			o.Changes = append(o.Changes, c)
		}
	}
	return o
}
