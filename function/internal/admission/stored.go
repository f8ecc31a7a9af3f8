package admission

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// stored is a policy or a binding of the input, whoever wrote it.
type stored struct {
	*workload.Resource
	origin
	spec *yaml.Node
}

// identity is all that tells policies and bindings apart. They have no namespace, though kustomize may give them one.
type identity struct{ kind, name string }

// inventory holds the policies and bindings of the input.
type inventory struct {
	all []*stored
	// copies has more than one for an identity if several environments define it.
	copies     map[identity]*index.Definitions
	byResource map[*workload.Resource]*stored
}

func inventoryOf(x *index.Index) inventory {
	query := index.Query{Patterns: func(gvk resid.Gvk) []fieldpath.Pattern {
		if gvk.Group != group || !slices.Contains(kinds, gvk.Kind) {
			return nil
		}
		return []fieldpath.Pattern{fieldpath.Keys("spec")}
	}}
	v := inventory{copies: map[identity]*index.Definitions{}, byResource: map[*workload.Resource]*stored{}}
	v.all = index.Collect(x, query, func(r *workload.Resource, fields index.Fields) *stored {
		return &stored{r, originIn(r.Set[meta.Annotations]), fields.Node(0)}
	})
	for _, s := range v.all {
		id := identity{s.Kind, s.Name}
		if v.copies[id] == nil {
			v.copies[id] = &index.Definitions{}
		}
		v.copies[id].All, v.byResource[s.Resource] = append(v.copies[id].All, s.Resource), s
	}
	return v
}

// seenFrom returns the copies that are nearest to a resource, or all of them if it is nil.
func (v inventory) seenFrom(from *workload.Resource, id identity) []*stored {
	definitions := v.copies[id]
	if definitions == nil {
		return nil
	}
	resources := definitions.All
	if from != nil {
		resources = definitions.Nearest(from)
	}
	seen := make([]*stored, len(resources))
	for i, r := range resources {
		seen[i] = v.byResource[r]
	}
	return seen
}
