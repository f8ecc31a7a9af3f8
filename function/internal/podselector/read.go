package podselector

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// reader reads the selectors of one resource, or of one pod spec in it.
type reader struct {
	resource, definition *workload.Resource
	// namespace is where a selector looks unless it says otherwise. It is empty if unknown.
	namespace string
	root      fieldpath.Site
	// within returns the terms by which the resource that a reference names selects pods.
	within func(reference *config.Reference, name string) []term

	// repeats holds the keys that a selector, or the way to it, has twice.
	repeats []*fieldpath.ShapeError
}

// follow returns the sites that a pattern leads to, and none for a path that is not declared. It passes over what has
// the wrong shape, since the cluster would not take that for a selector either.
func (r *reader) follow(pattern fieldpath.Pattern, from fieldpath.Site) []fieldpath.Site {
	if pattern == nil {
		return nil
	}
	return slices.DeleteFunc(pattern.Follow(from), func(site fieldpath.Site) bool {
		r.note(site.Err)
		return site.Node == nil
	})
}

// first returns an empty site if the pattern leads nowhere.
func (r *reader) first(pattern fieldpath.Pattern, from fieldpath.Site) fieldpath.Site {
	if sites := r.follow(pattern, from); len(sites) > 0 {
		return sites[0]
	}
	return fieldpath.Site{}
}

func (r *reader) note(err *fieldpath.ShapeError) {
	if err != nil && err.Repeated {
		r.repeats = append(r.repeats, err)
	}
}

// selectors reads the given entries.
func (r *reader) selectors(entries []*entry) []*Selector {
	type place struct{ role, path string }
	var all []*Selector
	byPlace := map[place]*Selector{}
	for _, e := range entries {
		for _, site := range r.sites(e) {
			terms := r.terms(e, site)
			if len(terms) == 0 {
				continue
			}
			at := place{e.Role, site.Path.String()}
			s := byPlace[at]
			if s == nil {
				s = &Selector{Resource: r.resource, Path: terms[0].path, entry: e, definition: r.definition}
				byPlace[at], all = s, append(all, s)
			}
			s.terms = append(s.terms, terms...)
			for _, pattern := range e.readsLabels {
				for _, key := range r.follow(pattern, site) {
					s.reads = append(s.reads, yamlnode.Text(key.Node))
				}
			}
		}
	}
	return all
}

// sites finds the objects that hold an entry's selector, where it has an effect.
func (r *reader) sites(e *entry) []fieldpath.Site {
	if e.Unless != "" && e.unless.Holds(r.root) {
		return nil
	}
	if e.When == nil {
		return r.follow(e.at, r.root)
	}
	var sites []fieldpath.Site
	for _, scope := range r.follow(e.scope, r.root) {
		values := r.follow(e.when, scope)
		if len(values) == 0 || slices.ContainsFunc(values, e.wants) {
			sites = append(sites, r.follow(e.at, scope)...)
		}
	}
	return sites
}

// wants reports whether one of the values that when leads to is as the entry wants it.
func (e *entry) wants(value fieldpath.Site) bool {
	for _, w := range e.wanted {
		if !slices.ContainsFunc(w.path.Nodes(value.Node), func(n *yaml.Node) bool { return slices.Contains(w.texts, yamlnode.Text(n)) }) {
			return false
		}
	}
	return true
}

func (r *reader) terms(e *entry, site fieldpath.Site) []term {
	peers := []fieldpath.Site{site}
	if e.peers != nil {
		peers = r.follow(e.peers, site)
	}
	var terms []term
	for _, peer := range peers {
		terms = append(terms, r.termsOfPeer(e, peer)...)
	}
	if e.Within == nil || len(terms) == 0 {
		return terms
	}
	var narrowed []term
	for _, outer := range r.within(e.Within, yamlnode.Text(r.first(e.withinName, r.root).Node)) {
		for _, t := range terms {
			narrowed = append(narrowed, t.and(outer.requirements...))
		}
	}
	return narrowed
}

// termsOfPeer returns a term for each way in which a peer, or an object that has no peers, names namespaces.
func (r *reader) termsOfPeer(e *entry, peer fieldpath.Site) []term {
	pods, namespaces := r.first(e.selector, peer), r.first(e.namespaceSelector, peer)
	if e.peers != nil && pods.Node == nil && namespaces.Node == nil {
		// This peer is something else, such as a block of addresses.
		return nil
	}
	t := term{path: pods.Path, requirements: r.requirements(podLabels, pods)}
	switch e.Syntax {
	case config.ExpressionSyntax:
		t.mentions = keysIn(yamlnode.Text(pods.Node))
	case config.CiliumSyntax:
		translated, selectsPods := fromCilium(t.requirements)
		if !selectsPods {
			return nil
		}
		t.requirements = translated
	}
	if t.path == nil {
		t.path = peer.Path
	}
	namesNamespaces := e.peers != nil && slices.ContainsFunc(t.requirements, func(each requirement) bool {
		return each.about == namespaceName || each.about == namespaceLabels
	})
	t = t.and(r.requirements(accountLabels, r.first(e.accountSelector, peer))...)

	if yamlnode.IsTrue(r.first(e.allNamespacesIf, peer).Node) {
		return []term{t}
	}
	var terms []term
	if names := yamlnode.Texts(r.first(e.namespaces, peer).Node); len(names) > 0 {
		terms = append(terms, t.and(inNamespaces(names...)))
	}
	if namespaces.Node != nil {
		terms = append(terms, t.and(r.requirements(namespaceLabels, namespaces)...))
	}
	switch {
	case terms != nil:
		return terms
	case namesNamespaces, e.AllNamespaces, r.namespace == "", r.namespace == e.RootNamespace:
		return []term{t}
	}
	return []term{t.and(inNamespaces(r.namespace))}
}

func (r *reader) requirements(what subject, selector fieldpath.Site) []requirement {
	r.note(selector.Unambiguous().Err)
	return about(what, workload.ReadSelector(selector.Node))
}
