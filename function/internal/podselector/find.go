package podselector

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// podSpecWords holds a word that every pod spec with a selector has.
var podSpecWords = map[string]bool{"labelSelector": true}

// finder gets selectors from the input. It is safe for concurrent use.
type finder struct {
	catalog *Catalog
	input   *index.Index

	mutex sync.Mutex
	errs  []*workload.ReadError
}

// inResources reads the selecting resources that may hold one of the keys, and all their patches. If the keys are nil,
// it reads them all.
func (f *finder) inResources(keys map[string]bool, wanted func(workload.GroupKind) bool) []*Selector {
	query := index.Query{Words: keys, Patterns: func(gvk resid.Gvk) []fieldpath.Pattern {
		id := workload.GroupKindOf(gvk)
		if k := f.catalog.kind(id); k != nil && wanted(id) {
			return k.fields
		}
		return nil
	}}
	return slices.Concat(index.Collect(f.input, query, func(r *workload.Resource, fields index.Fields) []*Selector {
		k := f.catalog.kind(r.GroupKind())
		switch {
		case r.Origin.Local:
			return nil
		case r.Origin.Patch != nil:
			return f.inPatch(r, k, f.join(r, k, fields))
		}
		return f.read(reader{resource: r, definition: r, namespace: r.Namespace, root: fieldpath.Site{Node: f.join(r, k, fields)}}, k.entries)
	})...)
}

// inPodSpecs reads the affinity terms and spread constraints of the workloads that may hold one of the keys.
func (f *finder) inPodSpecs(keys map[string]bool, outcomes []*rule.Outcome) []*Selector {
	workloads := make([]*workload.Resource, len(outcomes))
	for i, o := range outcomes {
		workloads[i] = o.Resource
	}
	return slices.Concat(parallel.Map(slices.Compact(workloads), func(r *workload.Resource) []*Selector {
		if !r.Object.MayHold(podSpecWords) || keys != nil && !r.Object.MayHold(keys) {
			return nil
		}
		// A patch replaces lists of terms whole, so its own are complete.
		definition, k := r, podSpecKind()
		if patched := f.input.PatchedBy(r); len(patched) > 0 {
			definition = patched[0]
		}
		var all []*Selector
		for i, fields := range f.input.AllPodSpecFields(r, k.fields...) {
			t := r.Templates[i]
			root := fieldpath.Site{Node: f.join(r, k, fields), Path: t.PodSpecPath()}
			all = append(all, f.read(reader{resource: r, definition: definition, namespace: cmp.Or(t.Namespace, definition.Namespace), root: root}, k.entries)...)
		}
		return all
	})...)
}

// ownEntry stands for the field that the workload catalog names as a workload's selector.
var ownEntry = &entry{}

// ownSelectors returns the workloads' own selectors that use one of the keys.
func ownSelectors(keys map[string]bool, outcomes []*rule.Outcome) []*Selector {
	var all []*Selector
	for _, o := range outcomes {
		if o.IsOverride() || !slices.ContainsFunc(o.Selector, func(r labels.Requirement) bool { return keys[r.Key()] }) {
			continue
		}
		t := term{requirements: about(podLabels, o.Selector)}
		if o.Namespace != "" {
			t = t.and(inNamespaces(o.Namespace))
		}
		all = append(all, &Selector{Resource: o.Resource, entry: ownEntry, definition: o.Resource, template: o.Template, terms: []term{t}})
	}
	return all
}

// join puts the fields that the index returned for a kind into one map.
func (f *finder) join(r *workload.Resource, k *kind, fields index.Fields) *yaml.Node {
	var entries []yamlnode.Field
	for i, sites := range fields {
		for _, site := range sites {
			if site.Err != nil && site.Err.Repeated {
				f.fail(r, site.Err)
			}
			entries = append(entries, yamlnode.Field{Key: k.fields[i][0].Key, Value: site.Node})
		}
	}
	return yamlnode.Map(entries...)
}

// fetch parses what a kind's entries read of one resource.
func (f *finder) fetch(r *workload.Resource, k *kind) *yaml.Node {
	return f.join(r, k, f.input.Fields(r, k.fields...))
}

func (f *finder) read(r reader, entries []*entry) []*Selector {
	r.within = func(reference *config.Reference, name string) []term { return f.within(&r, reference, name) }
	selectors := r.selectors(entries)
	for _, err := range r.repeats {
		f.fail(r.resource, err)
	}
	return selectors
}

func (f *finder) fail(r *workload.Resource, err *fieldpath.ShapeError) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.errs = append(f.errs, &workload.ReadError{Reason: err.Reason, Location: r.Locate(err.Path)})
}

// within returns the terms of the resource that another one refers to. There are none if the input lacks it, since
// nothing then tells which pods are meant.
func (f *finder) within(from *reader, reference *config.Reference, name string) []term {
	id, namespace := workload.GroupKind{Group: reference.Group, Kind: reference.Kind}, from.namespace
	if id == serviceKind {
		name, namespace = serviceOf(name, namespace)
	}
	k := f.catalog.kind(id)
	if k == nil {
		return nil
	}
	main := slices.DeleteFunc(slices.Clone(k.entries), func(e *entry) bool { return !e.isMain() })
	var terms []term
	for _, other := range cmp.Or(f.input.Named(id, namespace, name), f.input.Named(id, "", name)).Nearest(from.resource) {
		root := fieldpath.Site{Node: f.fetch(other, k)}
		for _, s := range f.read(reader{resource: other, definition: other, namespace: cmp.Or(other.Namespace, namespace), root: root}, main) {
			terms = append(terms, s.terms...)
		}
	}
	// A Service without a selector has no pods.
	terms = slices.DeleteFunc(terms, func(t term) bool { return id == serviceKind && len(t.own()) == 0 })
	for _, t := range terms {
		for i := range t.requirements {
			t.requirements[i].inherited = true
		}
	}
	return terms
}

// serviceOf reads NAME, or NAME.NAMESPACE.svc.CLUSTER-DOMAIN. Any other host is outside the cluster, and is returned as
// it is, which is the name of no Service.
func serviceOf(host, defaultNamespace string) (name, namespace string) {
	if parts := strings.Split(host, "."); len(parts) > 2 && parts[2] == "svc" {
		return parts[0], parts[1]
	}
	return host, defaultNamespace
}
