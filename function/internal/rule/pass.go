package rule

import (
	"github.com/sourcegraph/conc/iter"

	"podmeta.dev/podmeta/function/internal/workload"
)

// pass is one run of the rules over all resources.
type pass struct {
	set        *Set
	namespaces workload.Namespaces
	sources    map[*propagation]*sources
	// edited holds the own metadata of the resources in which an earlier pass changed it.
	edited map[*workload.Resource]workload.Metadata
}

func (s *Set) newPass(resources []*workload.Resource, edited map[*workload.Resource]workload.Metadata) *pass {
	p := &pass{set: s, namespaces: workload.NamespacesOf(resources), sources: map[*propagation]*sources{}, edited: edited}
	for _, r := range s.Rules {
		for _, propagation := range r.propagate {
			if propagation.from != nil {
				p.sources[propagation] = indexSources(propagation.from, resources, p.own)
			}
		}
	}
	return p
}

func (p *pass) own(r *workload.Resource) workload.Metadata {
	if metadata, ok := p.edited[r]; ok {
		return metadata
	}
	return r.Metadata
}

// Apply returns an outcome for every template, selected or not, in the input's order.
func (s *Set) Apply(resources []*workload.Resource) []*Outcome {
	var templates []*workload.Template
	for _, r := range resources {
		templates = append(templates, r.Templates...)
	}
	first := s.newPass(resources, nil)
	outcomes := iter.Map(templates, func(t **workload.Template) *Outcome {
		return first.evaluate(subject{Template: *t, own: (*t).Resource.Set, pod: (*t).Metadata})
	})
	first.checkStability(resources, outcomes)
	return outcomes
}
