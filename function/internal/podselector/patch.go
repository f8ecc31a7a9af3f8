package podselector

import (
	"cmp"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// inPatch reads the selectors that a resource has once a kustomize patch is applied to it. The patch alone holds only a
// part of each, so there are none if the input lacks the resource.
func (f *finder) inPatch(patch *workload.Resource, k *kind, fields *yaml.Node) []*Selector {
	if err := (fieldpath.Site{Node: fields}).Unambiguous().Err; err != nil {
		f.fail(patch, err)
	}
	var all []*Selector
	for _, base := range f.input.PatchedBy(patch) {
		root := fieldpath.Site{Node: merged(f.fetch(base, k), fields)}
		all = append(all, f.read(reader{resource: patch, definition: base, namespace: cmp.Or(patch.Namespace, base.Namespace), root: root}, k.entries)...)
	}
	return all
}

// merged applies a strategic merge patch as far as selectors need it: maps are merged unless they say `$patch`, a null
// removes a key, and all else is replaced. kyaml's own merge edits its arguments, and loads Kubernetes' whole schema.
func merged(base, patch *yaml.Node) *yaml.Node {
	switch {
	case patch == nil:
		return base
	case workload.Deletes(patch):
		return nil
	case !yamlnode.IsMap(patch):
		return patch
	case workload.Discards(patch):
		base = nil
	}
	var fields []yamlnode.Field
	remaining := map[string]*yaml.Node{}
	for key, value := range yamlnode.Entries(base) {
		remaining[key.Value] = value
	}
	for key, value := range yamlnode.Entries(patch) {
		if key.Value != workload.DirectiveKey {
			fields = append(fields, yamlnode.Field{Key: key.Value, Value: merged(remaining[key.Value], value)})
		}
		delete(remaining, key.Value)
	}
	for key := range yamlnode.Entries(base) {
		fields = append(fields, yamlnode.Field{Key: key.Value, Value: remaining[key.Value]})
	}
	return yamlnode.Map(fields...)
}

// Standing returns the selectors of pods as the cluster will get them. Where a kustomize patch changes a resource's selectors,
// that is the patched ones, since the resource itself may be only half written. A patch that leaves them alone adds none.
func (x *Index) Standing() []*Selector {
	type place struct {
		definition *workload.Resource
		path       string
	}
	placeOf := func(s *Selector) place { return place{s.definition, s.Path.String()} }
	ofPods := slices.DeleteFunc(slices.Clone(x.selectors), func(s *Selector) bool { return s.entry.ThroughServices })
	if !slices.ContainsFunc(ofPods, func(s *Selector) bool { return s.Resource != s.definition }) {
		return ofPods
	}
	unpatched, replaced := map[place]*Selector{}, map[place]bool{}
	for _, s := range ofPods {
		if s.Resource == s.definition {
			unpatched[placeOf(s)] = s
		}
	}
	standing := slices.DeleteFunc(ofPods, func(s *Selector) bool {
		base := unpatched[placeOf(s)]
		if base == nil || base == s {
			return false
		}
		isSame := slices.EqualFunc(base.terms, s.terms, func(a, b term) bool { return a.id() == b.id() })
		replaced[placeOf(s)] = replaced[placeOf(s)] || !isSame
		return isSame
	})
	return slices.DeleteFunc(standing, func(s *Selector) bool { return s.Resource == s.definition && replaced[placeOf(s)] })
}
