package rule

import (
	"errors"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// sources is the objects that one `from` matches.
type sources struct {
	matching   map[*workload.Resource]bool
	matchingIn index.Ties[[]*workload.Resource]
	// byNamespace holds the objects under the namespace that they name, but for those that only some pods may use.
	byNamespace map[string][]*index.Definitions
	byOwner     map[ownerID]*index.Definitions
	// namespaces and accounts are set if there are Namespaces or ServiceAccounts that count only for their own pods.
	namespaces, accounts bool
}

type ownerID struct {
	workload.GroupKind
	namespace, name string
}

// sourcesOf finds the objects when a pass first needs them. Rules with the same `from` share them.
func (p *pass) sourcesOf(from *target) *sources {
	return p.sources.Get(from.written, func() *sources { return p.findSources(from) })
}

func (p *pass) findSources(from *target) *sources {
	s := &sources{matching: map[*workload.Resource]bool{}, byNamespace: map[string][]*index.Definitions{}, byOwner: map[ownerID]*index.Definitions{}}
	for _, r := range p.candidates(from) {
		var own meta.Set
		if from.metadata.isSet() {
			own = p.edits(r).ownMetadata(r).Set
		}
		if !from.matches(r, own) {
			continue
		}
		s.matching[r] = true
		switch id := (ownerID{r.GroupKind(), r.OwnNamespace, r.Name}); {
		case id.GroupKind == workload.NamespaceKind && !from.name.spellsOut(r.Name):
			s.namespaces = true
		case id.GroupKind == workload.ServiceAccountKind && !from.name.isSet() && !from.metadata.isSet():
			s.accounts = true
		case s.byOwner[id] == nil:
			s.byOwner[id] = p.index.DefinitionsOf(r)
			s.byNamespace[r.OwnNamespace] = append(s.byNamespace[r.OwnNamespace], s.byOwner[id])
		}
	}
	return s
}

// candidates returns the resources that a `from` may match. It looks them up by name or by a value that they must have,
// so that many different ones do not each go through all the resources of a kind.
func (p *pass) candidates(from *target) []*workload.Resource {
	var lists [][]*workload.Resource
	for m, requirements := range from.metadata {
		for _, required := range requirements {
			if from.name.literal() != "" || !workload.NeedsValue(&required) {
				continue
			}
			var having []*workload.Resource
			for _, text := range required.ValuesUnsorted() {
				having = append(having, p.byEntry(from)[entry{meta.Key{Map: meta.Map(m), Name: required.Key()}, text}]...)
			}
			lists = append(lists, having)
		}
	}
	if lists == nil {
		return p.index.Matching(from.matchesType, from.name.literal())
	}
	return slices.MinFunc(lists, func(a, b []*workload.Resource) int { return len(a) - len(b) })
}

// entry is a label or an annotation with its value.
type entry struct {
	meta.Key
	value string
}

// byEntry returns the resources whose type a `from` matches, under each of their labels and annotations.
func (p *pass) byEntry(from *target) map[entry][]*workload.Resource {
	return p.entries.Get([...]string{from.group.text, from.version.text, from.kind.text}, func() map[entry][]*workload.Resource {
		resources := map[entry][]*workload.Resource{}
		for _, r := range p.index.Select(from.matchesType) {
			for key, text := range p.edits(r).ownMetadata(r).All() {
				resources[entry{key, text}] = append(resources[entry{key, text}], r)
			}
		}
		return resources
	})
}

// sourceOf returns the resource that the pods take values from. Where several files define it and none is the nearest,
// they must agree. An error goes on from the word "from".
func (e *evaluation) sourceOf(from *target, agree func(a, b *workload.Resource) bool) (*workload.Resource, error) {
	if from == nil {
		return e.subject.Resource, nil
	}
	tied, err := e.pass.sourcesOf(from).find(e.pass.index, e.subject.Template)
	if err != nil {
		return nil, err
	}
	if len(tied) == 1 {
		return tied[0], nil
	}
	disputes := e.pass.disputes.Get(from, func() *index.Ties[error] { return &index.Ties[error]{} })
	return tied[0], disputes.Get(tied, func() error {
		if slices.ContainsFunc(tied[1:], func(other *workload.Resource) bool { return !agree(tied[0], other) }) {
			return fmt.Errorf("matches %w", index.TieError(tied))
		}
		return nil
	})
}

// find returns the nearest definitions of a template's one source.
func (s *sources) find(x *index.Index, t *workload.Template) ([]*workload.Resource, error) {
	r, scopes := t.Resource, slices.Compact([]string{t.Resource.Namespace, ""})
	var found [][]*workload.Resource
	total := 0
	add := func(definitions []*workload.Resource) {
		if definitions = s.among(definitions); len(definitions) > 0 {
			found, total = append(found, definitions), total+1
		}
	}
	if s.namespaces && s.byOwner[ownerID{workload.NamespaceKind, "", t.Namespace}] == nil {
		add(x.NamespaceOf(t))
	}
	if s.accounts {
		add(x.ServiceAccountOf(t))
	}
	for _, namespace := range scopes {
		for i, definitions := range s.byNamespace[namespace] {
			if len(found) > phrase.Named {
				total += len(s.byNamespace[namespace]) - i
				break
			}
			// With a default namespace, definitions that name it and others that name none are one object.
			first := definitions.All[0]
			if namespace == r.Namespace || s.byOwner[ownerID{first.GroupKind(), r.Namespace, first.Name}] != definitions {
				add(definitions.Nearest(r))
			}
		}
	}
	switch {
	case total == 0 && s.accounts && t.Spec != nil:
		return nil, &value.AbsentError{Reason: fmt.Sprintf("means the ServiceAccount %q, which is not in the input; add it", t.Spec.ServiceAccount)}
	case total == 0 && r.Namespace == "" && len(s.matching) > 0:
		return nil, errors.New("depends on the workload's namespace, and it names none; give it one, or set spec.defaultNamespace")
	case total == 0:
		return nil, &value.AbsentError{Reason: "matches no resource in its namespace; add the source to the input, or correct `from`"}
	case total == 1:
		return found[0], nil
	}
	if owner := s.onlyOwner(r, scopes); owner != nil {
		return owner, nil
	}
	names := make([]string, len(found))
	for i, definitions := range found {
		names[i] = definitions[0].String()
	}
	return nil, fmt.Errorf("matches %d resources (%s), none of which is its only owner; narrow `from`", total, phrase.Few(names, total))
}

// among returns the definitions that `from` matches.
func (s *sources) among(definitions []*workload.Resource) []*workload.Resource {
	return s.matchingIn.Get(definitions, func() []*workload.Resource {
		return slices.DeleteFunc(slices.Clone(definitions), func(r *workload.Resource) bool { return !s.matching[r] })
	})
}

// onlyOwner returns nil unless exactly one of a resource's owners is a source.
func (s *sources) onlyOwner(r *workload.Resource, scopes []string) []*workload.Resource {
	var owners [][]*workload.Resource
	for _, owner := range r.Owners {
		for _, namespace := range scopes {
			if match := s.among(s.byOwner[ownerID{owner.GroupKind, namespace, owner.Name}].Nearest(r)); len(match) > 0 {
				owners = append(owners, match)
				break
			}
		}
	}
	if len(owners) != 1 {
		return nil
	}
	return owners[0]
}
