package rule

import (
	"errors"
	"fmt"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// propagation copies keys from a resource's own metadata.
type propagation struct {
	path yamlnode.Path
	// from is nil for the workload itself.
	from *target
	keys [len(meta.Maps)]KeyList
}

func compilePropagation(written config.Propagation, path yamlnode.Path, faults *faults) *propagation {
	p := &propagation{path: path, keys: [...]KeyList{written.Labels, written.Annotations}}
	if written.IsEmpty() {
		faults.add(path, errors.New(`lists no labels or annotations to copy; for all, write ["*"]`))
	}
	if written.From != nil {
		p.from = compileTarget(*written.From, path.Key("from"), faults)
	}
	return p
}

// MayCopyFrom reports whether a resource of some type could be a source of propagation.
func (s *Set) MayCopyFrom(gvk resid.Gvk) bool {
	return slices.ContainsFunc(s.Rules, func(r *Rule) bool {
		return slices.ContainsFunc(r.propagate, func(p *propagation) bool { return p.from != nil && p.from.identity.MatchGvk(gvk) })
	})
}

// sources is the resources that one `from` matches.
type sources struct {
	byNamespace map[string][]*workload.Resource
	byID        map[resid.ResId]*workload.Resource
	// namespaces holds the Namespaces that count only for the workloads in them.
	namespaces map[*workload.Resource]bool
}

func indexSources(from *target, resources []*workload.Resource, own func(*workload.Resource) workload.Metadata) *sources {
	s := &sources{
		byNamespace: map[string][]*workload.Resource{},
		byID:        map[resid.ResId]*workload.Resource{},
		namespaces:  map[*workload.Resource]bool{},
	}
	for _, r := range resources {
		if !from.matches(r, own(r).Set) {
			continue
		}
		if workload.IsNamespace(r.Gvk) && !spellsOut(from.Name, r.Name) {
			s.namespaces[r] = true
			continue
		}
		s.byNamespace[r.OwnNamespace] = append(s.byNamespace[r.OwnNamespace], r)
		s.byID[resid.ResId{Gvk: resid.Gvk{Group: r.Group, Kind: r.Kind}, Name: r.Name, Namespace: r.OwnNamespace}] = r
	}
	return s
}

// find returns a workload's one source or, failing that, why there is none.
func (s *sources) find(r *workload.Resource, home *workload.Resource) (source *workload.Resource, problem string) {
	scopes := slices.Compact([]string{r.Namespace, ""})
	var first []*workload.Resource
	total := 0
	if s.namespaces[home] {
		first, total = append(first, home), 1
	}
	for _, namespace := range scopes {
		matches := s.byNamespace[namespace]
		first, total = append(first, matches[:min(len(matches), phrase.Named)]...), total+len(matches)
	}
	switch {
	case total == 0 && r.Namespace == "" && len(s.namespaces)+len(s.byNamespace) > 0:
		return nil, "depends on the workload's namespace, and it names none; give it one, or set spec.defaultNamespace"
	case total == 0:
		return nil, "matches no resource in its namespace; add the source to the input, or correct `from`"
	case total == 1:
		return first[0], ""
	}

	var owners []*workload.Resource
	for _, owner := range r.Owners {
		for _, owner.Namespace = range scopes {
			if match := s.byID[owner]; match != nil {
				owners = append(owners, match)
				break
			}
		}
	}
	if len(owners) == 1 {
		return owners[0], ""
	}
	names := make([]string, len(first))
	for i, match := range first {
		names[i] = match.String()
	}
	return nil, fmt.Sprintf("matches %d resources (%s), none of which is its only owner; narrow `from`", total, phrase.Few(names, total))
}

// propagate carries out one of a rule's propagations.
func (e *evaluation) propagate(r *Rule, p *propagation) {
	source := e.Resource
	if p.from != nil {
		var problem string
		if source, problem = e.pass.sources[p].find(e.Resource, e.pass.namespaces.Of(e.Resource)); source == nil {
			e.Report(finding.Finding{
				Check: config.NoSource, Rule: r.Label, Place: e.Resource.Place(e.Path),
				Message: fmt.Sprintf("nothing can be propagated to %s: %s.from %s", e.Pods(), p.path, problem),
			})
			return
		}
	}
	e.copiedFrom = append(e.copiedFrom, use{p, source})
	values := e.pass.own(source)
	for _, m := range meta.Maps {
		for _, name := range p.keys[m].Among(values.Set[m]) {
			key := meta.Key{Map: m, Name: name}
			if values.Flaws[key] != 0 {
				e.Report(finding.Finding{
					Check: config.UnquotedValue, Rule: r.Label, Place: e.Place(key),
					Message: fmt.Sprintf("%s would copy %s from %s, where it is not a string, so a host may have rewritten it; quote it there",
						r, key, source),
				})
			}
			e.set(origin{r, source}, key, values.Set[m][name])
		}
	}
}

// use is a source that a propagation read.
type use struct {
	propagation *propagation
	source      *workload.Resource
}
